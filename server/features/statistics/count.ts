import { randomInt } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { asJson, type Transaction } from '../../platform/db';
import type { FinishedGame } from '../games';
import { playerTallies } from './tables';
import { tallyOf } from './tally';

const SHARDS = 64;

/** Adds a game to the aggregates, in the transaction that ends it. The caller has locked the players' accounts. */
export async function countGame(tx: Transaction, game: FinishedGame): Promise<void> {
  if (game.result.reason === 'aborted') return;
  await countPlayers(tx, game);
  if (game.mode === 'ranked') await countCards(tx, game);
}

/** For an upsert into a table that is called `stored` there. */
const ADD = sql.raw(
  'wins = stored.wins + excluded.wins, losses = stored.losses + excluded.losses, draws = stored.draws + excluded.draws',
);

async function countPlayers(tx: Transaction, { mode, seats }: FinishedGame): Promise<void> {
  const rows = seats.flatMap(({ accountId, deckId, deckName, outcome }, seat) =>
    accountId === null
      ? []
      : { account_id: accountId, deck_id: deckId, deck_name: deckName, mode, seat, ...tallyOf([outcome]) },
  );
  // A deck's other rows take its new name too.
  await tx.execute(sql`with played as (
      select * from json_populate_recordset(null::player_tallies, ${asJson(rows)})
    ), renamed as (
      update player_tallies as stored set deck_name = played.deck_name from played
      where (stored.account_id, stored.deck_id) = (played.account_id, played.deck_id)
        and (stored.mode, stored.seat) <> (played.mode, played.seat) and stored.deck_name <> played.deck_name
    )
    insert into player_tallies as stored select * from played
    on conflict (account_id, deck_id, mode, seat) do update set ${ADD},
      deck_name = case when stored.deck_id is null then stored.deck_name else excluded.deck_name end`);
}

async function countCards(tx: Transaction, { seats }: FinishedGame): Promise<void> {
  const { wins, losses, draws } = tallyOf([seats[0].outcome]);
  const rows = [...new Set(seats.flatMap(({ cards }) => cards))].map((card) => {
    const holders = seats.filter(({ cards }) => cards.includes(card));
    return { card, ...tallyOf(holders.map(({ outcome }) => outcome)) };
  });
  // The shard's own row comes first. Holding it, a game has the shard's card rows to itself, so two cannot deadlock.
  await tx.execute(sql`with held as (
      insert into ranked_tallies as stored (shard, wins, losses, draws)
      values (${randomInt(SHARDS)}, ${wins}, ${losses}, ${draws})
      on conflict (shard) do update set ${ADD} returning shard
    )
    insert into card_tallies as stored (shard, card, wins, losses, draws)
    select held.shard, card, wins, losses, draws from held, json_populate_recordset(null::card_tallies, ${asJson(rows)})
    on conflict (shard, card) do update set ${ADD}`);
}

/** Forgets a player's record, which holds the names of their decks. The site's counts name nobody, and stay. */
export async function eraseRecord(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(playerTallies).where(eq(playerTallies.accountId, accountId));
}
