import { sql } from 'drizzle-orm';
import { otherSeat, type Seat } from '@/engine';
import { type AchievementId, exploitsOf } from '@/engine/honours';
import { isMade } from '@/engine/made';
import { award } from '@/server/modules/account';
import { type FinishedGame, modeOf, PLAYS } from '@/server/modules/game';
import { execute, type Transaction } from '@/server/platform/db';

const GAMES_OF_A_REGULAR = 50;

/** The players of this game who have reached the `fifty-games` achievement and do not have it yet. */
async function newRegulars(tx: Transaction, gameId: string): Promise<string[]> {
  const rows = await execute<{ id: string }>(
    tx,
    sql`select account_id as id from seats as player where game_id = ${gameId} and case
      when exists (select from achievements where account_id = player.account_id and achievement = 'fifty-games') then false
      else exists (
        select from seats where account_id = player.account_id and outcome <> 'aborted'
          and not exists (select from accounts where id = opponent_id and bot) and exists (
          select from moves where game_id = seats.game_id and author = seats.seat and command->>'type' in ${PLAYS}
        ) offset ${GAMES_OF_A_REGULAR - 1}
      ) end`,
  );
  return rows.map(({ id }) => id);
}

function earnedByWinner({ terms, seats, state, events }: FinishedGame, seat: Seat): AchievementId[] {
  const opponent = seats[otherSeat(seat)];
  const earned: AchievementId[] = ['first-win'];
  if (terms.source === 'bot' && opponent.botLevel === 'master') earned.push('beat-master');
  if (modeOf(terms) === 'ranked') earned.push('ranked-win');
  if (terms.format === 'classic') earned.push('classic-win');
  // The achievements from `exploitsOf` would be too easy in Anything, with made cards, or against a player who passes.
  const anyCards = terms.format === 'anything' || state.ruleset.ownCards.some(({ id }) => isMade(id));
  return anyCards || opponent.onlyPassed ? earned : [...earned, ...exploitsOf({ seat, state, events })];
}

/** An ending handler. A player who only passed earns nothing, nor does anyone from a bot account, which may be their own. */
export async function awardGameAchievements(tx: Transaction, game: FinishedGame): Promise<void> {
  if (game.result.reason === 'aborted' || game.seats.some(({ isBotAccount }) => isBotAccount)) return;
  const regulars = await newRegulars(tx, game.id);
  for (const seat of [0, 1] as const) {
    const { accountId, onlyPassed, outcome } = game.seats[seat];
    if (!accountId || onlyPassed) continue;
    const earned = outcome === 'win' ? earnedByWinner(game, seat) : [];
    if (game.terms.pace === 'days') earned.push('days-game');
    if (regulars.includes(accountId)) earned.push('fifty-games');
    await award(tx, [accountId], earned, game.id);
  }
}
