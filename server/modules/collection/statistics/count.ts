import { eq, sql } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { isUncontested, type LateEnding, type SeatOutcome } from '@/server/modules/game';
import { asJson, execute, type Queries, type Transaction } from '@/server/platform/db';
import { ADD, TALLY } from './sql';
import { playerTallies } from './tables';

interface CountedGame {
  /** Only for a game that counts towards the cards' statistics. */
  ranked?: { rulesVersion: number; seats: { outcome: SeatOutcome; cards: CardId[] }[] };
}

async function countPlayers(tx: Transaction, gameIds: string[]): Promise<void> {
  const played = sql`seats join accounts on id = account_id and status <> 'deleted'
    where game_id = any(${sql.param(gameIds)}::text[])`;
  await tx.execute(sql`insert into player_tallies as stored (account_id, deck_id, mode, seat, deck_name, wins, losses, draws)
    select account_id, deck_id, mode, seat, min(deck_name), ${TALLY} from ${played} group by 1, 2, 3, 4
    on conflict (account_id, deck_id, mode, seat) do update set ${ADD}`);
  // All of a deck's rows take its latest name.
  await tx.execute(sql`update player_tallies as stored set deck_name = latest.deck_name
    from (select distinct on (1, 2) account_id, deck_id, deck_name from ${played} order by 1, 2, ended_at desc) as latest
    where (stored.account_id, stored.deck_id) = (latest.account_id, latest.deck_id) and stored.deck_name <> latest.deck_name`);
}

async function countCards(tx: Transaction, games: NonNullable<CountedGame['ranked']>[]): Promise<void> {
  const rows = games.flatMap(({ rulesVersion, seats }) =>
    seats.map((each, seat) => ({ version: rulesVersion, seat, ...each })),
  );
  await tx.execute(sql`with played as (
      select * from json_to_recordset(${asJson(rows)}) as played(version integer, seat integer, outcome text, cards text[])
    ), by_game as (
      insert into ranked_tallies as stored (rules_version, wins, losses, draws)
      select version, ${TALLY} from played where seat = 0 group by 1
      on conflict (rules_version) do update set ${ADD}
    )
    insert into card_tallies as stored (rules_version, card, wins, losses, draws)
    select version, card, ${TALLY} from played, unnest(cards) as card group by 1, 2
    on conflict (rules_version, card) do update set ${ADD}`);
}

/** Adds games to the players' records, and to the cards' statistics. */
export const countGames: LateEnding<CountedGame> = {
  name: 'statistics',
  note(game) {
    if (game.result.reason === 'aborted') return null;
    if (game.terms.ratingPool !== 'live' || isUncontested(game)) return {};
    const seats = game.seats.map(({ outcome, cards }) => ({ outcome, cards: [...new Set(cards)] }));
    return { ranked: { rulesVersion: game.rulesVersion, seats } };
  },
  async apply(tx, ended) {
    await countPlayers(
      tx,
      ended.map(({ gameId }) => gameId),
    );
    const ranked = ended.flatMap(({ note }) => note.ranked ?? []);
    if (ranked.length > 0) await countCards(tx, ranked);
  },
};

/** Each finished game must be in its players' records once, or else be waiting to be counted. */
export async function auditRecords(db: Queries): Promise<string[]> {
  const rows = await execute<{ name: string }>(
    db,
    sql`select name from accounts where status <> 'deleted'
      and (select coalesce(sum(wins + losses + draws), 0) from player_tallies where account_id = id) <> (
        select count(*) from seats where account_id = id and outcome <> 'aborted'
          and not exists (select from late_endings where late_endings.game_id = seats.game_id))`,
  );
  return rows.map(({ name }) => `The record of ${name} does not add up to their games.`);
}

/** Forgets a player's record, which holds the names of their decks. The site's counts name nobody, and stay. */
export async function eraseRecord(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(playerTallies).where(eq(playerTallies.accountId, accountId));
}
