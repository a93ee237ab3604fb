'use client';

import type { ReactNode } from 'react';
import { SorcererLine } from '@/app/_kit/card/sorcerers';
import { CARD_TYPES, type CardId, costFor, type School, sorcererSoFar } from '@/engine';
import { counted } from '@/engine/text';
import { COSTS, TOP_COST } from './card-search';
import { useCatalogue } from './catalogue';

const LOWEST_PEAK = 6;

export function CostCurve({ cards, school }: { cards: readonly CardId[]; school: School | null }): ReactNode {
  const catalogue = useCatalogue();
  const definitions = cards.map(catalogue.card);
  const bars = COSTS.map((cost) => ({
    label: cost === TOP_COST ? `${cost}+` : `${cost}`,
    count: definitions.filter((each) => Math.min(costFor(catalogue, school, each), TOP_COST) === cost).length,
  }));
  const peak = Math.max(LOWEST_PEAK, ...bars.map(({ count }) => count));
  return (
    <div
      role="img"
      aria-label={`Cost curve: ${bars.map(({ label, count }) => `${count} at cost ${label}`).join(', ')}`}
      className="flex grow items-end gap-1 text-center text-xs tabular-nums"
    >
      {bars.map(({ label, count }) => (
        <div key={label} className="flex h-18 flex-1 flex-col justify-end">
          <span className="text-muted">{count || ''}</span>
          <span
            className="rounded-t-sm bg-linear-to-t from-[#1447a8] to-magic transition-[height]"
            style={{ height: `${(2.3 * count) / peak}rem` }}
          />
          <span className="border-t border-line-strong font-semibold text-magic">{label}</span>
        </div>
      ))}
    </div>
  );
}

/** A deck's sorcerer, its curve of what the cards cost that sorcerer, and how many it has of each type. */
export function DeckShape({ cards, sorcerer }: { cards: readonly CardId[]; sorcerer?: School | null }): ReactNode {
  const catalogue = useCatalogue();
  const definitions = cards.map(catalogue.card);
  const school = sorcererSoFar(catalogue, cards, sorcerer);
  const foreign = definitions.filter((each) => costFor(catalogue, school, each) > each.cost).length;
  return (
    <div className="flex flex-col gap-2">
      {catalogue.schools && school && <SorcererLine ruleset={catalogue} school={school} />}
      <div className="flex items-end gap-4 text-xs tabular-nums">
        <CostCurve cards={cards} school={school} />
        <ul className="w-22 leading-3.75 text-muted">
          {CARD_TYPES.map((type) => {
            const count = definitions.filter((each) => each.type === type).length;
            return count > 0 && <li key={type}>{counted(count, type)}</li>;
          })}
        </ul>
      </div>
      {foreign > 0 && (
        <p className="text-xs text-gold">
          {counted(foreign, 'card')} of other schools: each costs {catalogue.schools?.surcharge} more.
        </p>
      )}
    </div>
  );
}
