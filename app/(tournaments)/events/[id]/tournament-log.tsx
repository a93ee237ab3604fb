import type { ReactNode } from 'react';
import { counted } from '@/engine/text';
import type { TournamentAct, TournamentReport } from '@/server/modules/tournaments';
import { When } from '../../_parts/when';
import { describeOutcome } from '../../_parts/words';

function describeAct(act: TournamentAct, names: string[]): string {
  const [name] = names;
  switch (act.kind) {
    case 'time-added':
      return `The organiser added ${counted(act.minutes, 'minute')}.`;
    case 'corrected':
      return `The organiser set the result of ${names.join(' against ')}. ${describeOutcome(act.outcome, names)}.`;
    case 'prizes':
      return `The host gave prizes, in packs from first place down: ${act.packs.join(', ')}.`;
    default:
      return {
        started: 'The event started.',
        paused: 'The organiser paused the event.',
        resumed: 'The event resumed.',
        'lists-opened': 'The organiser showed the decks.',
        ended: 'The organiser ended the event.',
        finished: 'The event finished.',
        cancelled: 'The event was cancelled.',
        'called-off': 'The site’s staff called the event off.',
        'card-removed': 'A moderator removed a card from the set.',
        'came-late': `${name} entered late.`,
        'came-back': `${name} came back.`,
        left: `${name} left.`,
        absent: `${name} did not show up, and is sitting out.`,
        added: `The organiser added ${name}.`,
        dropped: `The organiser dropped ${name}.`,
        undropped: `The organiser let ${name} back in.`,
        banned: `The site’s staff disqualified ${name}.`,
        unbanned: `The site’s staff reinstated ${name}.`,
      }[act.kind];
  }
}

export function TournamentLog({ log }: { log: TournamentReport['log'] }): ReactNode {
  if (log.length === 0)
    return (
      <p className="text-sm text-muted">Nothing has happened yet. All that the organiser does will be shown here.</p>
    );
  return (
    <ol aria-label="Log" className="flex flex-col gap-2 text-sm">
      {log.map(({ id, at, act, names }) => (
        <li key={id} className="flex gap-3">
          <span className="w-11 shrink-0 text-faint tabular-nums">
            <When at={at} show="time" />
          </span>
          <span className="min-w-0 wrap-anywhere">{describeAct(act, names)}</span>
        </li>
      ))}
    </ol>
  );
}
