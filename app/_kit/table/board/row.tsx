import { WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { type AbilityView, type MinionView } from '@/engine';
import { Stat } from '../../card/stat';
import { cssVariables } from '../../ui/css-variables';
import { useSpot, useTableState } from '../state/context';
import { minionLabel } from '../state/labels';
import { useRuleset } from '../state/ruleset';
import { FateBadge } from './fate';
import { MinionFace } from './minion-face';
import { flag, type TableSide } from './side';

export function Row({ side, seat, name, player: { minions }, onTurn }: TableSide): ReactNode {
  const { forecast, aimed } = useTableState();
  const { rowLimit } = useRuleset();
  const arrivals = (forecast?.arrivals[seat] ?? []).filter(({ id }) => !minions.some((minion) => minion.id === id));
  // Making room for arrivals would move a target out from under the pointer.
  const count = minions.length + (aimed?.target === 'field' ? arrivals.length : 0);
  const offsetOf = (index: number): number => Math.min(index - Math.max(0, count - 1) / 2, rowLimit / 2);
  return (
    <div className="row" data-side={side} role="group" aria-label={`${name}'s minions`}>
      {minions.map((minion, index) => (
        <Minion key={minion.id} minion={minion} offset={offsetOf(index)} onTurn={onTurn} />
      ))}
      {arrivals.map((minion, index) => (
        <div
          key={`arriving ${minion.id}`}
          className="minion"
          data-ghost
          aria-hidden
          style={cssVariables({ offset: offsetOf(minions.length + index) })}
        >
          <span className="token" data-guard={flag(minion.guard)}>
            <MinionFace minion={minion} onTurn={false} />
            <FateBadge spot={`card:${minion.id}`} />
          </span>
        </div>
      ))}
    </div>
  );
}

function Minion({ minion, offset, onTurn }: { minion: MinionView; offset: number; onTurn: boolean }): ReactNode {
  const { frame } = useTableState();
  const ruleset = useRuleset();
  return (
    <div className="minion" data-entering={flag(frame.entering.includes(minion.id))} style={cssVariables({ offset })}>
      <button
        {...useSpot(`card:${minion.id}`, minionLabel(minion, onTurn, ruleset))}
        className="token"
        data-guard={flag(minion.guard)}
        data-silenced={flag(minion.silenced)}
        data-spent={flag(onTurn && minion.actions === 0)}
      >
        <MinionFace minion={minion} onTurn={onTurn} />
        <FateBadge spot={`card:${minion.id}`} />
      </button>
      <div className="abilities">
        {minion.abilities.map((ability, index) => (
          <Ability key={index} minion={minion} ability={ability} index={index} />
        ))}
      </div>
    </div>
  );
}

function Ability({ minion, ability, index }: { minion: MinionView; ability: AbilityView; index: number }): ReactNode {
  const { name } = useRuleset().card(minion.card);
  const label = `Ability of ${name}, ${ability.cost} magic: ${ability.text}`;
  return (
    <button {...useSpot(`ability:${minion.id}:${index}`, label)} className="ability">
      <WandSparkles aria-hidden />
      <span>
        <Stat kind="cost" value={ability.cost} />
      </span>
    </button>
  );
}
