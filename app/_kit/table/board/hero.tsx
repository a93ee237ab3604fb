import { Flag, Moon } from 'lucide-react';
import type { ReactNode } from 'react';
import { inTruce } from '@/engine';
import { CharacterPortrait } from '../../card/character-portrait';
import { SchoolMark } from '../../card/school-mark';
import type { TablePlayer } from '../model/props';
import { useSpot, useTableState } from '../state/context';
import { useRuleset } from '../state/ruleset';
import { FateBadge } from './fate';
import { nextTurnOf } from './outlook';
import { Portrait } from './portrait';
import { flag, type TableSide } from './side';

export function Hero({ seat, name, player, onTurn, status, portrait }: TableSide & TablePlayer): ReactNode {
  const { forecast, frame } = useTableState();
  const magicAfter = forecast?.fates[`magic:${seat}`]?.numbers;
  const { income, toll } = nextTurnOf(frame.view, seat);
  const truce = inTruce(useRuleset(), frame.view.turn);
  const { sorcerer } = player;
  const face = portrait ?? sorcerer;
  const goesOn = !frame.view.result;
  const coming = `Next turn: ${income} more magic${toll > 0 ? `, and ${toll} life lost to nightfall` : ''}.`;
  return (
    <div className="hero">
      <button
        {...useSpot(
          `hero:${seat}`,
          `${name}, ${player.life} life, ${player.magic} magic${sorcerer ? `, school of ${sorcerer}` : ''}${goesOn ? `. ${coming}` : ''}`,
        )}
        className="portrait"
        data-active={flag(onTurn)}
        data-fallen={flag(player.life <= 0)}
      >
        {face ? <CharacterPortrait id={face} className="size-full" /> : <Portrait seat={seat} />}
        {sorcerer && <SchoolMark school={sorcerer} className="absolute bottom-0 -left-[6%] w-1/3" />}
        <span className="life">
          <svg viewBox="0 0 44 40" aria-hidden>
            <path
              d="M22 38C8 28 2 21 2 13C2 2 17 -2 22 8C27 -2 42 2 42 13C42 21 36 28 22 38Z"
              fill="#b01820"
              stroke="#ffc9a8"
              strokeWidth="1.6"
            />
            <path d="M6 13C6 6 15 4 18 9C12 8 8 10 6 13Z" fill="#fff" opacity="0.5" />
          </svg>
          <b>{player.life}</b>
        </span>
        {goesOn && truce && (
          <span className="omen truce" title="Truce: neither player can hurt the other yet.">
            <Flag aria-hidden fill="currentColor" /> Truce
          </span>
        )}
        {goesOn && toll > 0 && (
          <span className="omen" title={coming}>
            <Moon aria-hidden fill="currentColor" />−{toll}
          </span>
        )}
        <FateBadge spot={`hero:${seat}`} />
      </button>
      <h2 className="hero-name" translate="no">
        {name}
      </h2>
      <p className="magic" data-spot={`magic:${seat}`} title={`Magic. What you don’t spend is kept. ${coming}`}>
        <span className="crystal" />
        <b>{player.magic}</b>
        {magicAfter && <em>→ {magicAfter}</em>}
        {!magicAfter && goesOn && (
          <span className="income">
            +{income} <small>next turn</small>
          </span>
        )}
      </p>
      <div className="hero-status">{status}</div>
    </div>
  );
}
