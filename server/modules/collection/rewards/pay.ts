import { and, eq, sql } from 'drizzle-orm';
import { otherSeat, type Seat } from '@/engine';
import { earnings, ECONOMY } from '@/engine/collection';
import { type FinishedGame, isUncontested } from '@/server/modules/game';
import { asJson, execute, type Queries, type Transaction } from '@/server/platform/db';
import { post } from '../cards';
import { dayOf, type RewardDay, standingOn } from './standing';
import { gameRewards } from './tables';

type Reward = Pick<typeof gameRewards.$inferSelect, 'lines' | 'withheld'>;

function whyWithheld(game: FinishedGame, seat: Seat, { opponentsToday }: RewardDay): Reward['withheld'] {
  const { dailyGames, fewestCommands, fewestTurns } = ECONOMY;
  if (game.seats.some(({ isBotAccount }) => isBotAccount)) return 'bot-account';
  if (!game.terms.rewards) return 'no-rewards';
  if (game.seats[seat].onlyPassed || isUncontested(game)) return 'too-short';
  const played = game.seats.every(({ commands }) => commands >= fewestCommands);
  if (!played || (game.result.reason !== 'life' && game.turns < fewestTurns)) return 'too-short';
  if (opponentsToday.length >= dailyGames.all) return 'daily-limit';
  const opponentId = game.seats[otherSeat(seat)].accountId;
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
  const withheld = whyWithheld(game, seat, standing);
  // Skip `earnings` when the reward is withheld: such a game may hold made cards, which quests do not know.
  const { lines, quests } = withheld
    ? { lines: [], quests: [] }
    : earnings({ seat, won, events: game.events }, opponentId ? 'person' : 'bot', standing);

  const progress = Object.fromEntries(quests.map((each) => [each.quest.id, each.progress]));
  const recorded = await execute(
    tx,
    sql`with recorded as (
      insert into game_rewards (account_id, game_id, opponent_id, day, won, withheld, lines)
      values (${accountId}, ${game.id}, ${opponentId}, ${day}, ${won}, ${withheld}, ${asJson(lines)})
      on conflict do nothing returning account_id, day
    ), advanced as (
      insert into quest_progress (account_id, day, quest, progress)
      select account_id, day, key, value::integer from recorded, json_each_text(${asJson(progress)})
      on conflict (account_id, day, quest) do update set progress = excluded.progress
    )
    select day from recorded`,
  );
  if (withheld || recorded.length === 0) return;

  const gold = lines.reduce((sum, line) => sum + line.gold, 0);
  const boundDust = lines.reduce((sum, line) => sum + line.dust, 0);
  await post(tx, { accountId, kind: 'reward', requestId: `game ${game.id}` }, { gold, boundDust });
}

/** An ending handler. */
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
