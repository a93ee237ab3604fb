import { randomInt } from 'node:crypto';
import { and, eq, ne, sql } from 'drizzle-orm';
import { type FinishedGame, isUncontested, modeOf, seats } from '@/server/modules/game';
import { asJson, type Transaction } from '@/server/platform/db';
import { playerTallies } from './tables';
import { tallyOf } from './tally';

const SHARDS = 64;

/** An ending handler: adds a game to the aggregates. */
export async function countGame(tx: Transaction, game: FinishedGame): Promise<void> {
  if (game.result.reason === 'aborted') return;
  await countPlayers(tx, game);
  if (game.terms.ratingPool === 'live' && !isUncontested(game)) await countCards(tx, game);
}

async function countPlayers(tx: Transaction, game: FinishedGame): Promise<void> {
  const mode = modeOf(game.terms);
  const rows = ([0, 1] as const).flatMap((seat) => {
    const { accountId, deckId, deckName, outcome } = game.seats[seat];
    return accountId === null ? [] : { accountId, deckId, deckName, mode, seat, ...tallyOf([outcome]) };
  });
  const { accountId, deckId, deckName, wins, losses, draws } = playerTallies;
  await tx
    .insert(playerTallies)
    .values(rows)
    .onConflictDoUpdate({
      target: [accountId, deckId, playerTallies.mode, playerTallies.seat],
      set: {
        wins: sql`${wins} + excluded.wins`,
        losses: sql`${losses} + excluded.losses`,
        draws: sql`${draws} + excluded.draws`,
      },
    });
  // All of a deck's rows take its latest name.
  await tx
    .update(playerTallies)
    .set({ deckName: seats.deckName })
    .from(seats)
    .where(
      and(
        eq(seats.gameId, game.id),
        eq(accountId, seats.accountId),
        eq(deckId, seats.deckId),
        ne(deckName, seats.deckName),
      ),
    );
}

/** The SET list of an upsert that adds to the counts. The statement must alias its table as `stored`. */
const ADD = sql.raw(
  'wins = stored.wins + excluded.wins, losses = stored.losses + excluded.losses, draws = stored.draws + excluded.draws',
);

async function countCards(tx: Transaction, { rulesVersion, seats: both }: FinishedGame): Promise<void> {
  const { wins, losses, draws } = tallyOf([both[0].outcome]);
  const rows = [...new Set(both.flatMap(({ cards }) => cards))].map((card) => {
    const holders = both.filter(({ cards }) => cards.includes(card));
    return { card, ...tallyOf(holders.map(({ outcome }) => outcome)) };
  });
  // Lock the shard's own row first. A game then has the shard's card rows to itself, so two games cannot deadlock.
  await tx.execute(sql`with held as (
      insert into ranked_tallies as stored (rules_version, shard, wins, losses, draws)
      values (${rulesVersion}, ${randomInt(SHARDS)}, ${wins}, ${losses}, ${draws})
      on conflict (rules_version, shard) do update set ${ADD} returning rules_version, shard
    )
    insert into card_tallies as stored (rules_version, shard, card, wins, losses, draws)
    select rules_version, shard, card, wins, losses, draws
    from held, json_to_recordset(${asJson(rows)}) as played(card text, wins integer, losses integer, draws integer)
    on conflict (rules_version, shard, card) do update set ${ADD}`);
}

/** Forgets a player's record, which holds the names of their decks. The site's counts name nobody, and stay. */
export async function eraseRecord(tx: Transaction, accountId: string): Promise<void> {
  await tx.delete(playerTallies).where(eq(playerTallies.accountId, accountId));
}
