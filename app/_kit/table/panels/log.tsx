import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { describeEvent, type GameEvent } from '@/engine';
import { CardArt } from '../../card/card-art';
import type { TableMove } from '../model/session';
import { useRuleset } from '../state/ruleset';

interface LogProps {
  moves: readonly TableMove[];
  names: readonly [string, string];
  onSelect?: (seq: number) => void;
}

const SEAT_BORDERS = ['border-[#5fb4f0]', 'border-[#f0785f]'];

/** The game so far. It keeps to its newest line unless the reader has scrolled back. */
export function Log({ moves, names, onSelect }: LogProps): ReactNode {
  return (
    <div
      className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto -outline-offset-2 select-text"
      tabIndex={0}
      role="region"
      aria-label="Game log"
    >
      {moves.every(({ events }) => events.length === 0) && (
        <p className="mb-auto p-3 text-xs text-faint">Moves will be written here.</p>
      )}
      <ol className="mb-auto px-3 py-2 text-xs leading-snug wrap-anywhere empty:hidden">
        {moves.map((move) => (
          <Entry key={move.seq} move={move} first={names[0]} second={names[1]} onSelect={onSelect} />
        ))}
      </ol>
    </div>
  );
}

interface EntryProps extends Pick<LogProps, 'onSelect'> {
  move: TableMove;
  first: string;
  second: string;
}

const Entry = memo(function Entry({ move, first, second, onSelect }: EntryProps): ReactNode {
  const ruleset = useRuleset();
  // The opening hands are in plain sight, and would fill the log.
  const events = move.seq === 0 ? move.events.filter(({ type }) => type !== 'drew') : move.events;
  const lines = events.flatMap((event, index) => {
    const text = describeEvent(event, [first, second], ruleset);
    return text ? <Line key={index} event={event} text={text} /> : [];
  });
  if (lines.length === 0) return null;
  return (
    <li>
      {onSelect ? (
        <button
          type="button"
          className="block w-full rounded text-left hover:bg-gold/10"
          onClick={() => onSelect(move.seq)}
        >
          {lines}
        </button>
      ) : (
        lines
      )}
    </li>
  );
});

function Line({ event, text }: { event: GameEvent; text: string }): ReactNode {
  const { card } = useRuleset();
  switch (event.type) {
    case 'turn-started':
    case 'game-ended':
      return (
        <span className="mt-3 mb-1 flex items-center gap-2 font-serif text-sm font-bold text-gold lining-nums after:h-px after:flex-1 after:bg-gold/25">
          {text.replace(/\.$/, '')}
        </span>
      );
    case 'played':
    case 'sprung':
    case 'invoked':
    case 'attacked':
    case 'used':
      return (
        <span className="mt-1.5 flex items-center gap-2 font-medium text-ink" title={card(event.card).text}>
          <span className={clsx('size-7 shrink-0 overflow-hidden rounded-md border', SEAT_BORDERS[event.seat])}>
            <CardArt card={card(event.card)} />
          </span>
          <span>
            {text}
            {['spell', 'snare'].includes(card(event.card).type) && (
              <i className="block font-serif text-[0.8125rem] font-normal text-muted">{card(event.card).text}</i>
            )}
          </span>
        </span>
      );
    case 'triggered':
      return (
        <span className="block py-px pl-9 text-gold-bright/90" title={event.text}>
          {text}
        </span>
      );
    default:
      return <span className="block py-px pl-9 text-faint">{text}</span>;
  }
}

/** Reads each new move to a screen reader. */
export function Narrator({ moves, names }: Omit<LogProps, 'onSelect'>): ReactNode {
  const ruleset = useRuleset();
  return (
    <div className="sr-only" role="log" aria-live="polite" aria-label="Latest moves">
      {moves.slice(-4).map(({ seq, events }) => (
        <p key={seq}>{events.flatMap((event) => describeEvent(event, names, ruleset) ?? []).join(' ')}</p>
      ))}
    </div>
  );
}
