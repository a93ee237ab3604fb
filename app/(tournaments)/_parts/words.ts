import { FORMATS } from '@/engine/collection';
import { counted } from '@/engine/text';
import { bracketRoundName, type MatchOutcome, type Plan } from '@/engine/tournaments';
import type { TournamentReport, ListedTournament, ReportedPairing } from '@/server/modules/tournaments';

export const SYSTEM_NAMES: Record<Plan['system'], string> = { swiss: 'Swiss', knockout: 'Knockout', arena: 'Arena' };

export const DECK_SOURCE_NAMES: Record<Plan['decks'], string> = {
  brought: 'Own decks',
  sealed: 'Sealed',
  draft: 'Draft',
};

/**
 * Such as "Swiss, 4 rounds · Top 8 · Sealed". Once a tournament has begun, its schedule says how many rounds there
 * really are.
 */
export function summary(
  { plan, format, rated, bots }: Pick<ListedTournament, 'plan' | 'format' | 'rated' | 'bots'>,
  schedule?: TournamentReport['schedule'],
): string {
  const swiss = `${schedule?.roundRobin ? 'Round robin' : 'Swiss'}, ${counted(schedule?.swiss ?? plan.rounds, 'round')}`;
  const parts = [
    { swiss, knockout: 'Knockout', arena: `Arena, ${counted(plan.minutes, 'minute')}` }[plan.system],
    plan.cut > 0 && `Top ${plan.cut}`,
    plan.decks === 'brought' ? FORMATS[format].name : DECK_SOURCE_NAMES[plan.decks],
    plan.bestOf === 3 && 'Best of three',
    rated && 'Rated',
    bots && 'Open to bots',
  ];
  return parts.filter(Boolean).join(' · ');
}

export function tournamentSummary(tournament: TournamentReport): string {
  const set = tournament.set ? ` · With the player-made set “${tournament.set.name}”` : '';
  return summary(tournament, tournament.round > 0 ? tournament.schedule : undefined) + set;
}

export function roundName({ schedule: { swiss, knockout } }: TournamentReport, round: number): string {
  return round <= swiss ? `Round ${round} of ${swiss}` : bracketRoundName(2 ** (swiss + knockout - round));
}

/** What the tournament is doing, and so what its clock counts down. */
export function stageName(tournament: TournamentReport): string {
  switch (tournament.stage) {
    case 'open':
      return tournament.remainingMs ? 'Starts in' : 'Open for entries';
    case 'drafting':
      return 'Drafting';
    case 'building':
      return 'Building decks';
    case 'playing':
      return tournament.plan.system === 'arena' ? 'Arena' : roundName(tournament, tournament.round);
    case 'break':
      return tournament.round === 0 ? 'Pairing' : 'Break';
    case 'finished':
      return 'Finished';
    case 'cancelled':
      return 'Cancelled';
  }
}

/** A match's games so far, or its result. */
export function scoreline({ verdict, score, gameIds }: ReportedPairing): string {
  if (verdict?.by === 'bye') return 'bye';
  if (!verdict) return gameIds.length > 1 || score[0] + score[1] > 0 ? score.join('–') : 'v';
  if (verdict.outcome === 'draw') return 'draw';
  const byGames = (verdict.by === 'play' || verdict.by === 'time') && score[0] !== score[1];
  return byGames ? score.join('–') : { first: 'W–L', second: 'L–W', neither: 'L–L' }[verdict.outcome];
}

export function hasWon({ verdict }: ReportedPairing, side: 0 | 1): boolean {
  return verdict?.outcome === (side === 0 ? 'first' : 'second');
}

export function describeOutcome(outcome: MatchOutcome, [first, second]: readonly (string | null)[]): string {
  return { first: `${first} wins`, second: `${second} wins`, draw: 'A draw', neither: 'Both lose' }[outcome];
}

export function recordOf({ wins, losses, draws }: { wins: number; losses: number; draws: number }): string {
  return [wins, losses, ...(draws > 0 ? [draws] : [])].join('–');
}

const MOST_NAMED = 4;
const LIST = new Intl.ListFormat('en-GB');

/** Such as "Ash and Birch", or "Ash, Birch, Cedar and 5 others". */
export function someOf(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]);
}

/** Whether the players are ranked, and not only listed. */
export function hasStandings({ round, stage }: TournamentReport): boolean {
  return round > 0 && stage !== 'cancelled';
}

/** A name for the projector, where a guest's label would leave no room for the rest. */
export function unlabelled(name: string): string {
  return name.replace('[Guest] ', '');
}
