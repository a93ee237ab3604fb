import { eq } from 'drizzle-orm';
import { type MatchResult, playersOf, resultFor, scoreOf, type MatchVerdict } from '@/engine/tournaments';
import type { Services } from '@/server/modules/module';
import { only, type Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { readEntries, readMatches, readRow } from './store';
import { tournamentGames } from './tables';

/** A match as one of its players sees it. */
export interface OwnMatch {
  /** Games won, the reader's first. */
  score: [number, number];
  games: number;
  /** Null until the match is decided. `dropped` is a forfeit that came of the organiser dropping the loser. */
  verdict: { result: MatchResult; bothLose: boolean; by: MatchVerdict['by'] | 'dropped' } | null;
  /** What an undecided match waits for. */
  next: 'game' | 'resumption' | 'walkover' | 'nothing';
}

/** The match that a game belongs to, for the screen that follows the game. */
export async function ownMatch(db: Queries, accountId: string, gameId: string): Promise<OwnMatch> {
  const missing = new Refusal('NOT_FOUND', 'no-such-game', 'You have played no such game in an event.');
  const [at] = await db.select().from(tournamentGames).where(eq(tournamentGames.gameId, gameId));
  if (!at) throw missing;
  const match = only(await readMatches(db, at.eventId, at));
  const entries = await readEntries(db, at.eventId, playersOf(match));
  const own = entries.find((entry) => entry.accountId === accountId);
  if (!own) throw missing;

  const [first, second] = scoreOf(match);
  const score: OwnMatch['score'] = match.players[0] === own.player ? [first, second] : [second, first];
  const { verdict, games } = match;
  if (verdict) {
    const dropped = entries.some(({ player, status }) => status === 'removed' && resultFor(match, player) === 'loss');
    const by = verdict.by === 'forfeit' && dropped ? 'dropped' : verdict.by;
    const result = resultFor(match, own.player);
    return {
      score,
      games: games.length,
      verdict: { result, bothLose: verdict.outcome === 'neither', by },
      next: 'nothing',
    };
  }
  const { endedAt, pausedAt } = await readRow(db, at.eventId);
  const undecided = { score, games: games.length, verdict: null };
  if (endedAt) return { ...undecided, next: 'nothing' };
  if (entries.some(({ status }) => status !== 'in')) return { ...undecided, next: 'walkover' };
  return { ...undecided, next: pausedAt === null ? 'game' : 'resumption' };
}

/** Calls `listener` whenever what `ownMatch` gives for this game may have changed. */
export async function watchOwnMatch(
  { db, rooms }: Pick<Services, 'db' | 'rooms'>,
  gameId: string,
  listener: () => void,
): Promise<() => void> {
  const { eventId, round, table } = only(
    await db.select().from(tournamentGames).where(eq(tournamentGames.gameId, gameId)),
  );
  let seen: string | undefined;
  return rooms.join(eventId, ({ facts: { tournament } }) => {
    const match = tournament.matches.find((each) => each.round === round && each.table === table);
    const statuses = tournament.entries
      .filter(({ player }) => match?.players.includes(player))
      .map(({ status }) => status);
    const now = JSON.stringify([match, statuses, tournament.endedAt, tournament.pausedAt]);
    if (now !== seen) listener();
    seen = now;
  });
}
