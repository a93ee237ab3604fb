import { sql } from 'drizzle-orm';
import { type Move, positionHash, type Result, type Seat } from '@/engine';
import { lockAccounts, refreshPages } from '@/server/modules/account';
import { asJson, execute, only, type Transaction } from '@/server/platform/db';
import { type Effort, effortOf, type FinishedGame, type FinishedSeat, type SeatOutcome } from './finished';
import type { Game } from './game';
import { notesOn } from './late-endings';
import { appendEntries } from './log';
import { allEvents, type LogPosition } from './position';
import type { GameServices } from './services';
import { listedBy } from './terms';

function outcomeFor(seat: Seat, { winner, reason }: Result): SeatOutcome {
  if (reason === 'aborted') return 'aborted';
  if (winner === null) return 'draw';
  return winner === seat ? 'win' : 'loss';
}

type ClosedSeat = Omit<FinishedSeat, 'cards' | keyof Effort> & { seat: Seat; endedAt: number };

/** Stores the result, and gives the seats in order. It is one statement, because ending is a game's costliest step. */
function close(tx: Transaction, id: string, { state }: LogPosition, result: Result): Promise<ClosedSeat[]> {
  return execute<ClosedSeat>(
    tx,
    sql`with ended as (
      update games set ended_at = now(), winner = ${result.winner}, reason = ${result.reason}, turns = ${state.turn},
        hash = ${positionHash(state)}
      where id = ${id}
    ), stopped as (
      delete from live_games where game_id = ${id}
    ), released as (
      delete from engagements where game_id = ${id}
    ), closed as (
      update seats set ended_at = now(),
        outcome = case seat when 0 then ${outcomeFor(0, result)} else ${outcomeFor(1, result)} end::game_outcome
      where game_id = ${id} returning *
    )
    select seat, outcome, account_id as "accountId", bot_level as "botLevel",
      exists (select from accounts where id = account_id and bot) as "isBotAccount",
      deck_id as "deckId", deck_name as "deckName",
      date_part('epoch', ended_at) * 1000 as "endedAt"
    from closed order by seat`,
  );
}

function finishedSeat(game: Game, log: Move[], { seat, ...closed }: ClosedSeat): FinishedSeat {
  const cards = game.setup.decks[seat].cards.map(({ card }) => card);
  return { ...closed, cards, ...effortOf(log, seat) };
}

/**
 * The one way that a game ends: its last move, its result and all that the handlers write commit together.
 * False means that another writer took this position of the log, and nothing was written.
 */
export function endGame(
  { db, modules }: GameServices,
  game: Game,
  move: Move,
  last: LogPosition,
  result: Result,
): Promise<boolean> {
  const { id, terms, setup } = game;
  const log = [...game.log, move];

  return db.transaction(async (tx) => {
    await lockAccounts(tx, [...game.accountIds]);
    if (!(await appendEntries(tx, [{ gameId: id, seq: last.seq, move }])).has(id)) return false;

    const closed = await close(tx, id, last, result);
    const [first, second] = [only(closed), only(closed.slice(1))];

    const finished: FinishedGame = {
      id,
      terms,
      rulesVersion: setup.rulesVersion,
      result,
      turns: last.state.turn,
      state: last.state,
      endedAt: new Date(first.endedAt),
      seats: [finishedSeat(game, log, first), finishedSeat(game, log, second)],
      events: allEvents(setup, log).flat(),
    };
    for (const handler of modules.flatMap(({ endings }) => endings)) await handler(tx, finished);
    await tx.execute(
      sql`insert into late_endings (game_id, notes) values (${id}, ${asJson(notesOn(modules, finished))})`,
    );
    refreshPages(tx, listedBy(terms), ...game.accountIds);
    return true;
  });
}
