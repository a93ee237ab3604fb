import { counted } from '@/engine/text';
import { POINTS } from '@/engine/tournaments';
import type { TournamentReport, ReportedPairing } from '@/server/modules/tournaments';
import { ordinal } from '../../_parts/place';
import { hasWon, someOf } from '../../_parts/words';

/** What happens next for the reader. `enter` invites them in or back, and `cards` has them pick or build. */
export type NextUp = { title: string; text: string } & (
  | { kind: 'wait' | 'enter' | 'cards' | 'over' }
  | { kind: 'play'; gameId: string }
  | { kind: 'held'; remainingMs: number }
);

type Me = NonNullable<TournamentReport['me']>;

const TAKEN_THERE = 'Keep this site open, and you will be taken to your game.';

function afterwards({ stage, standings, me }: TournamentReport): NextUp {
  if (stage === 'cancelled')
    return { kind: 'over', title: 'This event was cancelled', text: 'It has no standings and no trophies.' };
  const own = standings.find(({ player }) => player === me?.player);
  const winner = standings.find(({ place }) => place === 1);
  const text = 'The decks are in the standings, and the replays are in the pairings.';
  if (own?.place) return { kind: 'over', title: `You came ${ordinal(own.place)} of ${standings.length}`, text };
  const title = winner ? `${winner.name} won` : 'Nobody took a place';
  const why = own?.disqualified ? 'were dropped' : 'missed your match, or had none';
  return { kind: 'over', title, text: own ? `You take no place, because you ${why}. ${text}` : text };
}

function outside({ me, invited, takesEntries, stage, plan }: TournamentReport): NextUp {
  if (me?.status === 'removed')
    return {
      kind: 'over',
      title: 'The organiser dropped you',
      text: 'You take no place, unless they let you back in.',
    };
  if (!takesEntries)
    return { kind: 'over', title: 'Entries have closed', text: 'You can watch any game from the pairings.' };
  if (me && stage !== 'open') {
    const title = me.status === 'absent' ? 'You were not here for your game' : 'You are sitting out';
    return { kind: 'enter', title, text: 'You keep your points, and are not paired until you come back.' };
  }
  const cards = plan.decks === 'brought' ? '' : 'You need no deck: your cards are dealt here.';
  if (invited) {
    const start = stage === 'open' ? 'Nothing happens unless you accept.' : 'Accept, and you are in the next pairing.';
    return { kind: 'enter', title: 'You are invited', text: `${start} ${cards}` };
  }
  if (stage === 'open')
    return {
      kind: 'enter',
      title: 'Take a seat',
      text: cards || 'Enter with a deck. You can change it until the start.',
    };
  return { kind: 'enter', title: 'It has begun, and there is room', text: `You will be in the next pairing. ${cards}` };
}

function inMatch({ paused, plan, standings, now }: TournamentReport, match: ReportedPairing, side: 0 | 1): NextUp {
  const { players, liveGameId, gameIds, score, waitsUntil, builtBy } = match;
  const opponent = players[side === 0 ? 1 : 0];
  if (liveGameId) {
    const text = plan.bestOf === 3 ? `This is game ${gameIds.length} of your match.` : 'Your game is on.';
    return { kind: 'play', title: `You are playing ${opponent}`, text, gameId: liveGameId };
  }
  if (paused) return { kind: 'wait', title: `Next: ${opponent}`, text: 'Your game begins when the organiser resumes.' };
  if (standings.some(({ player, status }) => match.numbers.includes(player) && status !== 'in'))
    return { kind: 'wait', title: `${opponent} is not here`, text: 'The match is yours in a moment.' };
  if (builtBy !== null) {
    const text = 'They came late, and are building a deck. Your game begins when they are ready, or in';
    return { kind: 'held', title: `Next: ${opponent}`, text, remainingMs: Math.max(0, builtBy - now) };
  }
  if (waitsUntil !== null) {
    const text = 'It begins as soon as you are both free. Whoever is still in another game forfeits in';
    return { kind: 'held', title: `Next: ${opponent}`, text, remainingMs: Math.max(0, waitsUntil - now) };
  }
  const games = (side === 0 ? score : score.toReversed()).join('–');
  return {
    kind: 'wait',
    title: `${games} against ${opponent}`,
    text: `Game ${gameIds.length + 1} begins in a few seconds.`,
  };
}

function lastResult(match: ReportedPairing | undefined, side: 0 | 1): string {
  if (!match) return 'You are in';
  if (match.verdict?.by === 'bye')
    return match.knockout ? 'You have a bye' : `You have a bye, worth ${POINTS.win} points after this round`;
  if (match.verdict?.outcome === 'neither') return `You and ${match.players[side === 0 ? 1 : 0]} both lose`;
  const verb = match.verdict?.outcome === 'draw' ? 'drew with' : hasWon(match, side) ? 'beat' : 'lost to';
  return `You ${verb} ${match.players[side === 0 ? 1 : 0]}`;
}

function whatFollows({ paused, plan, stage, pairings, round, schedule }: TournamentReport): string {
  if (paused) return 'The organiser has paused the event.';
  if (plan.system === 'arena') return `You will be paired as soon as someone is free. ${TAKEN_THERE}`;
  const cutNext = round === schedule.swiss && plan.cut > 0;
  if (stage === 'break')
    return `The ${cutNext ? `top ${plan.cut} go on` : 'next round begins'} after this break. ${TAKEN_THERE}`;
  const open = pairings.filter(({ verdict }) => !verdict).length;
  const last = round >= schedule.swiss + schedule.knockout;
  return `${counted(open, 'table')} still to finish. ${last ? 'Then the standings are final.' : TAKEN_THERE}`;
}

function inside(tournament: TournamentReport, me: Me): NextUp {
  const { stage, plan, pairings, startsAt, round } = tournament;
  if (stage === 'open') {
    const start = startsAt
      ? 'It starts by itself at the set time, once two have entered.'
      : 'The organiser will start it.';
    return {
      kind: 'wait',
      title: 'You are in',
      text: `${start} ${plan.decks === 'brought' ? TAKEN_THERE : 'Stay on this page for your cards.'}`,
    };
  }
  if (stage === 'drafting' || stage === 'building' || !me.ready) {
    const building = tournament.standings.filter(({ ready }) => !ready).map(({ name }) => name);
    const waits = stage === 'building' && me.ready && building.length > 0;
    const text = waits
      ? `Waiting for ${someOf(building)} to build.`
      : 'If your time runs out, a sensible choice is made for you.';
    return { kind: 'cards', title: 'You are in', text };
  }
  const match = pairings.findLast(({ numbers }) => numbers.includes(me.player));
  const side = match?.numbers[0] === me.player ? 0 : 1;
  if (match && !match.verdict) return inMatch(tournament, match, side);
  if (pairings.at(-1)?.knockout && !(match?.round === round && hasWon(match, side))) {
    const title = match?.knockout ? lastResult(match, side) : 'You missed the cut';
    return { kind: 'over', title, text: 'Your event is over. You can watch the rest from the pairings.' };
  }
  return { kind: 'wait', title: lastResult(match, side), text: whatFollows(tournament) };
}

export function nextUp(tournament: TournamentReport): NextUp {
  if (tournament.state === 'finished') return afterwards(tournament);
  return tournament.me?.status === 'in' ? inside(tournament, tournament.me) : outside(tournament);
}
