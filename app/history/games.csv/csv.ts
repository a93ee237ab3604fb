import { stringify } from 'csv-stringify/sync';
import type { HistoryGame, HistoryPage } from '@/server/features/history';

const COLUMNS: Record<string, (game: HistoryGame) => string | number | null> = {
  id: (game) => game.id,
  ended_at: (game) => game.endedAt,
  result: (game) => game.result,
  reason: (game) => game.reason,
  opponent: (game) => game.opponent.name,
  deck: (game) => game.deck.name,
  mode: (game) => game.mode,
  seat: (game) => game.seat + 1,
  turns: (game) => game.turns,
  seconds: (game) => game.seconds,
  rating: (game) => game.rating,
  rating_change: (game) => game.ratingChange,
};

function rowsOf(games: HistoryGame[], first: boolean): string {
  return stringify(
    games.map((game) => Object.values(COLUMNS).map((read) => read(game))),
    {
      columns: Object.keys(COLUMNS),
      header: first,
      // Without the mark, Excel misreads every name that is not ASCII.
      bom: first,
      record_delimiter: 'windows',
      // A spreadsheet that splits on semicolons or tabs must not find a cell inside a name.
      quoted_match: /[;\t\n\r]/,
      escape_formulas: true,
      // A lost rating is a negative number, not a formula.
      cast: { number: (value) => ({ value: String(value), escape_formulas: false }) },
    },
  );
}

/** A history as CSV. It fetches a page only when the reader has taken the one before. */
export function historyCsv(readPage: (cursor: string | null) => Promise<HistoryPage>): ReadableStream<Uint8Array> {
  let cursor: string | null = null;
  return new ReadableStream({
    async pull(stream) {
      const { games, nextCursor } = await readPage(cursor);
      stream.enqueue(new TextEncoder().encode(rowsOf(games, cursor === null)));
      cursor = nextCursor;
      if (cursor === null) stream.close();
    },
  });
}
