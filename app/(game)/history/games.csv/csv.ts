import { type Columns, toCsv } from '@/app/_kit/api/csv';
import type { HistoryGame, HistoryPage } from '@/server/modules/game';

const COLUMNS: Columns<HistoryGame> = {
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

/** A history as CSV. It fetches a page only when the reader has taken the one before. */
export function historyCsv(readPage: (cursor: string | null) => Promise<HistoryPage>): ReadableStream<Uint8Array> {
  let cursor: string | null = null;
  return new ReadableStream({
    async pull(stream) {
      const { games, nextCursor } = await readPage(cursor);
      stream.enqueue(new TextEncoder().encode(toCsv(COLUMNS, games, cursor === null)));
      cursor = nextCursor;
      if (cursor === null) stream.close();
    },
  });
}
