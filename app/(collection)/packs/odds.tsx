import type { ReactNode } from 'react';
import { FINISH_NAMES } from '@/app/_kit/card/card-label';
import { RarityMark } from '@/app/_kit/card/rarity-mark';
import { Panel } from '@/app/_kit/ui/panel';
import { FINISHES, RARITIES } from '@/engine';
import { ECONOMY } from '@/engine/collection';

export function Odds(): ReactNode {
  const { rarityOdds, lastCardOdds, finishOdds, pity } = ECONOMY;
  const finishes = FINISHES.slice(1).map((finish) => `${FINISH_NAMES[finish].toLowerCase()} ${finishOdds[finish]}%`);
  return (
    <Panel title="The odds">
      <table className="data-table">
        <thead>
          <tr>
            <th>Rarity</th>
            <th className="text-right">The first {ECONOMY.packSize - 1}</th>
            <th className="text-right">The last</th>
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity}>
              <th scope="row" className="capitalize">
                <RarityMark rarity={rarity} className="mr-2 inline size-4" />
                {rarity}
              </th>
              <td className="text-right">{rarityOdds[rarity]}%</td>
              <td className="text-right">{lastCardOdds[rarity]}%</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="mt-3 text-xs leading-relaxed text-faint">
        Any card may have a finish: {finishes.join(', ')}. You never get more of a card than a deck can hold while
        another of its set and rarity is missing, and never wait more than {pity} packs for a legendary. Cards from
        welcome packs and a season’s packs cannot be traded.
      </p>
    </Panel>
  );
}
