import { and, eq, sql } from 'drizzle-orm';
import { otherSeat, type Seat } from '@/engine';
import { earnings, ECONOMY } from '@/engine/collection';
import { post } from '../collection';
import type { Queries, Transaction } from '../db';
import type { FinishedGame } from '../finished-game';
import { dayOf, type Standing, standingOn } from './standing';
import { gameRewards, questProgress } from './tables';

type Reward = Pick<typeof gameRewards.$inferSelect, 'lines' | 'withheld'>;

function whyWithheld(game: FinishedGame, opponentId: string | null, { opponentsToday }: Standing): Reward['withheld'] {
  const { dailyGames, fewestCommands, fewestTurns } = ECONOMY;
  if (game.anyDeck || game.seats.some(({ accountId, deckOwned }) => accountId !== null && !deckOwned))
    return 'any-deck';
  const played = game.seats.every(({ commands }) => commands >= fewestCommands);
  if (!played || (game.result.reason !== 'life' && game.turns < fewestTurns)) return 'too-short';
  if (opponentsToday.length >= dailyGames.all) return 'daily-limit';
  const meetings = opponentsToday.filter((id) => id === opponentId).length;
  return meetings >= dailyGames[opponentId ? 'person' : 'bot'] ? 'same-opponent' : null;
}

async function paySeat(tx: Transaction, game: FinishedGame, seat: Seat): Promise<void> {
  const { accountId, outcome } = game.seats[seat];
  if (accountId === null || outcome === 'aborted') return;
  const opponentId = game.seats[otherSeat(seat)].accountId;
  const day = dayOf(game.endedAt);
  const won = outcome === 'win';
  const standing = await standingOn(tx, accountId, day);
  const withheld = whyWithheld(game, opponentId, standing);
  const { lines, quests } = earnings({ seat, won, events: game.events }, opponentId ? 'person' : 'bot', standing);

  const recorded = await tx
    .insert(gameRewards)
    .values({ accountId, gameId: game.id, opponentId, day, won, withheld, lines: withheld ? [] : lines })
    .onConflictDoNothing()
    .returning({ day: gameRewards.day });
  if (withheld || recorded.length === 0) return;

  await tx
    .insert(questProgress)
    .values(quests.map(({ quest, progress }) => ({ accountId, day, quest: quest.id, progress })))
    .onConflictDoUpdate({
      target: [questProgress.accountId, questProgress.day, questProgress.quest],
      set: { progress: sql`excluded.progress` },
    });
  const gold = lines.reduce((sum, line) => sum + line.gold, 0);
  const boundDust = lines.reduce((sum, line) => sum + line.dust, 0);
  await post(tx, { accountId, kind: 'reward', requestId: `game ${game.id}` }, { gold, boundDust });
}

/** Runs in the transaction that ends the game, which has locked both accounts. */
export async function payRewards(tx: Transaction, game: FinishedGame): Promise<void> {
  await paySeat(tx, game, 0);
  await paySeat(tx, game, 1);
}

/** Null unless the account played that game to an end. */
export async function rewardFor(db: Queries, accountId: string, gameId: string): Promise<Reward | null> {
  const [reward] = await db
    .select({ lines: gameRewards.lines, withheld: gameRewards.withheld })
    .from(gameRewards)
    .where(and(eq(gameRewards.accountId, accountId), eq(gameRewards.gameId, gameId)));
  return reward ?? null;
}
