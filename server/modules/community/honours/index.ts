import { sql } from 'drizzle-orm';
import { otherSeat, type Seat } from '@/engine';
import { type AchievementId, exploitsOf } from '@/engine/honours';
import { isMade } from '@/engine/made';
import { LADDER } from '@/engine/solo';
import { awardEach, type Deed } from '@/server/modules/account';
import { type FinishedGame, type LateEnding, modeOf, PLAYS } from '@/server/modules/game';
import { execute, type Transaction } from '@/server/platform/db';

const GAMES_OF_A_REGULAR = 50;

/** Those of these accounts that have reached the `fifty-games` achievement and do not have it yet. */
async function newRegulars(tx: Transaction, accountIds: string[]): Promise<string[]> {
  const rows = await execute<{ id: string }>(
    tx,
    sql`select id from accounts where id = any(${sql.param(accountIds)}::uuid[]) and case
      when exists (select from achievements where account_id = id and achievement = 'fifty-games') then false
      else exists (
        select from seats join games on games.id = game_id where account_id = accounts.id and honours and outcome <> 'aborted' and exists (
          select from moves where game_id = seats.game_id and author = seats.seat and command->>'type' in ${PLAYS}
        ) offset ${GAMES_OF_A_REGULAR - 1}
      ) end`,
  );
  return rows.map(({ id }) => id);
}

function earnedByWinner({ terms, seats, state, events }: FinishedGame, seat: Seat): AchievementId[] {
  const opponent = seats[otherSeat(seat)];
  const earned: AchievementId[] = ['first-win'];
  if (terms.source === 'bot' ? opponent.botLevel === 'master' : terms.sourceId === LADDER.at(-1)?.id)
    earned.push('beat-master');
  if (modeOf(terms) === 'ranked') earned.push('ranked-win');
  if (terms.format === 'classic') earned.push('classic-win');
  // The achievements from `exploitsOf` would be too easy in Anything, with made cards, or against a player who passes.
  const anyCards = terms.format === 'anything' || state.ruleset.ownCards.some(({ id }) => isMade(id));
  return anyCards || opponent.onlyPassed ? earned : [...earned, ...exploitsOf({ seat, state, events })];
}

/** A player who only passed earns nothing. */
export const awardGameAchievements: LateEnding<Deed[]> = {
  name: 'achievements',
  note(game) {
    if (game.result.reason === 'aborted' || !game.terms.honours) return null;
    return ([0, 1] as const).flatMap((seat) => {
      const { accountId, onlyPassed, outcome } = game.seats[seat];
      if (!accountId || onlyPassed) return [];
      const ids = outcome === 'win' ? earnedByWinner(game, seat) : [];
      if (game.terms.pace === 'days') ids.push('days-game');
      return { accountId, ids, gameId: game.id };
    });
  },
  async apply(tx, ended) {
    const deeds = ended.flatMap(({ note }) => note);
    const regulars = await newRegulars(
      tx,
      deeds.map(({ accountId }) => accountId),
    );
    const fiftieth = deeds.toReversed().filter(({ accountId }) => regulars.includes(accountId));
    await awardEach(tx, [...deeds, ...fiftieth.map((deed): Deed => ({ ...deed, ids: ['fifty-games'] }))]);
  },
};
