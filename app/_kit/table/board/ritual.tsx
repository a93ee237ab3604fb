import type { ReactNode } from 'react';
import { type RitualView } from '@/engine';
import { Stat } from '../../card/stat';
import { useSpot, useTableState } from '../state/context';
import { ritualLabel } from '../state/labels';
import { useRuleset } from '../state/ruleset';
import { FateBadge } from './fate';
import { TokenFace } from './minion-face';
import { flag, type TableSide } from './side';

export function RitualSlot({ side, name, player: { ritual } }: TableSide): ReactNode {
  const { frame } = useTableState();
  return (
    <div
      className="ritual-slot"
      data-side={side}
      data-entering={flag(ritual && frame.entering.includes(ritual.id))}
      role="group"
      aria-label={`${name}'s ritual`}
    >
      {ritual ? <Ritual key={ritual.id} ritual={ritual} /> : <small aria-hidden>Ritual</small>}
    </div>
  );
}

function Ritual({ ritual }: { ritual: RitualView }): ReactNode {
  const definition = useRuleset().card(ritual.card);
  const spent = definition.type === 'ritual' && ritual.charges < definition.activationCost;
  return (
    <button
      {...useSpot(`card:${ritual.id}`, ritualLabel(ritual, definition))}
      className="token"
      data-spent={flag(spent)}
    >
      <TokenFace piece={ritual} />
      <span className="token-stat">
        <Stat kind="charges" value={ritual.charges} />
      </span>
      <FateBadge spot={`card:${ritual.id}`} />
    </button>
  );
}
