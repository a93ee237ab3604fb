import { and, inArray, sql } from 'drizzle-orm';
import { type Clock, engagements, isTicket } from '../modules/game';
import { pairQueue } from '../modules/lobby';
import type { TestPlayer, TestSite } from '.';
import { aggressive } from './strategy';

/** Starts a game through the queue, or by a challenge. `seats` holds the players in seat order. */
export async function startGame(
  site: TestSite,
  mode: 'casual' | 'ranked' | 'challenge' = 'casual',
  pair?: TestPlayer[],
  clock?: Clock | null,
) {
  const [a, b] = (pair ?? [await site.player(), await site.player()]) as [TestPlayer, TestPlayer];
  if (mode === 'challenge') {
    const { id } = await a.api.challenge.create({ deckId: a.deckId, to: b.name, clock });
    await b.api.challenge.accept({ id, deckId: b.deckId });
  } else {
    for (const { api, deckId } of [a, b]) await api.queue.join({ deckId, mode });
    // As if they had waited a minute, so that any two are paired.
    await site.db
      .update(engagements)
      .set({ joinedAt: sql`joined_at - 60000` })
      .where(and(isTicket, inArray(engagements.accountId, [a.id, b.id])));
    await pairQueue(site.services, mode);
  }
  const gameId = (await a.api.queue.status()).gameId!;
  const seats: [TestPlayer, TestPlayer] = (await a.api.game.get({ gameId })).seat === 0 ? [a, b] : [b, a];
  return { gameId, seats };
}

export type TestGame = Awaited<ReturnType<typeof startGame>>;

/** Plays up to `count` moves, or to the end. */
export async function playOn({ gameId, seats }: TestGame, count = Infinity) {
  for (let made = 0, seat = 0; made < count;) {
    const { api } = seats[seat]!;
    const { seq, legal, result } = await api.game.get({ gameId });
    if (result) return;
    if (legal.length === 0) {
      seat = 1 - seat;
    } else {
      await api.game.submit({ gameId, seq, command: aggressive(legal) });
      made++;
    }
  }
}

/** Ends turns and does nothing else. */
export async function passTurns({ gameId, seats }: TestGame, count = 6) {
  for (let passed = 0; passed < count; passed++) {
    const { seq, view } = await seats[0].api.game.get({ gameId });
    await seats[view.active].api.game.submit({ gameId, seq, command: { type: 'end' } });
  }
}

/** Plays until the game would count if it ended: six turns are over, and each player has played a card. */
export async function contest({ gameId, seats }: TestGame) {
  const played = new Set<number>();
  for (;;) {
    const { seq, view } = await seats[0].api.game.get({ gameId });
    if (played.size === 2 && view.turn > 6) return;
    const { game } = seats[view.active].api;
    const { legal } = await game.get({ gameId });
    const command = played.has(view.active) ? ({ type: 'end' } as const) : aggressive(legal);
    if (command.type === 'play') played.add(view.active);
    await game.submit({ gameId, seq, command });
  }
}

/** `a` challenges `b` to a game by days. */
export async function startGameByDays(a: TestPlayer, b: TestPlayer, days = 3, rated = false): Promise<TestGame> {
  const { id } = await a.api.challenge.create({ deckId: a.deckId, to: b.name, clock: { days }, rated });
  const { gameId } = await b.api.challenge.accept({ id, deckId: b.deckId, rated });
  return { gameId, seats: (await a.api.game.get({ gameId })).seat === 0 ? [a, b] : [b, a] };
}

/** A ranked game that is played long enough to count, and then conceded. Gives its id. */
export async function winRanked(site: TestSite, winner: TestPlayer, loser: TestPlayer) {
  const game = await startGame(site, 'ranked', [winner, loser]);
  await contest(game);
  await loser.api.game.concede({ gameId: game.gameId });
  return game.gameId;
}
