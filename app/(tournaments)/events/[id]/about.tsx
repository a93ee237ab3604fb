import type { ReactNode } from 'react';
import { describeClock } from '@/app/(game)/_parts/clock-words';
import { CURRENT_RULESET } from '@/engine';
import { FORMATS } from '@/engine/collection';
import { LIMITED } from '@/engine/limited';
import { counted } from '@/engine/text';
import { GRACE_MS } from '@/engine/tournaments';
import type { TournamentReport } from '@/server/modules/tournaments';
import { When } from '../../_parts/when';
import { tournamentSummary } from '../../_parts/words';

function decks({ plan, format }: TournamentReport): string {
  const packs = (count: number): string => `${count} packs of ${LIMITED.packSize}`;
  const build = `You have ${counted(plan.buildMinutes, 'minute')} to build ${CURRENT_RULESET.deckSize} cards from them, with any number of copies. They never enter your collection.`;
  return {
    brought: `${FORMATS[format].description} Your list is locked at the start.`,
    sealed: `You open ${packs(LIMITED.sealedPacks)}. ${build}`,
    draft: `You draft ${packs(LIMITED.draftPacks)}, with up to ${plan.pickSeconds} seconds a pick. ${build}`,
  }[plan.decks];
}

function timeLimit({ plan }: TournamentReport): string {
  const level =
    plan.system === 'knockout' || plan.cut > 0
      ? ' A level knockout match goes to the player who did not move first in it.'
      : '';
  return `${plan.system === 'arena' ? 'The arena' : 'A round'} lasts ${counted(plan.minutes, 'minute')}. Then each game goes to the player with more life, and is drawn if they are level. A match goes to whoever has won more games.${level}`;
}

/** The rules of this event, in full. */
export function About({ tournament }: { tournament: TournamentReport }): ReactNode {
  const rules = {
    Start: tournament.startsAt ? <When at={tournament.startsAt} /> : 'When the organiser says.',
    System: tournamentSummary(tournament),
    Decks: `${decks(tournament)} Decks and replays are ${tournament.listsOpen ? 'shown once play begins' : 'hidden until the event ends'}.`,
    Clock: describeClock(tournament.clock),
    'Time limit': timeLimit(tournament),
    'Not there': `${tournament.checkIn ? 'Be on the site at the start, or you sit out. ' : ''}If your clock runs out before your first move, you lose the match and sit out until you come back. If both players of a knockout match are missing, neither goes on. If you are in another game, your match waits for ${GRACE_MS / 60_000} minutes.`,
    'Coming late':
      'You can enter until the last Swiss round or the knockout is paired, or all through an arena. A missed round scores nothing.',
  };
  return (
    <dl className="grid grid-cols-1 gap-x-6 text-sm leading-relaxed sm:grid-cols-[auto_1fr] sm:gap-y-3">
      {Object.entries(rules).map(([term, text]) => (
        <div key={term} className="contents">
          <dt className="font-semibold text-parchment">{term}</dt>
          <dd className="text-muted max-sm:mb-3">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
