import { type Columns, toCsv } from '@/app/_kit/api/csv';
import { streamOfPages } from '@/app/_kit/api/paged';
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

export function historyCsv(read: (cursor?: string) => Promise<HistoryPage>): Promise<ReadableStream<Uint8Array>> {
  return streamOfPages(read, ({ games }, first) => toCsv(COLUMNS, games, first));
}
