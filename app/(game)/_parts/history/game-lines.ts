import { streamOfPages } from '@/app/_kit/api/paged';
import type { GameFiles } from '@/server/modules/game';

export const NDJSON = 'application/x-ndjson';

/** Game files, one on each line. */
export function gameLines(read: (cursor?: string) => Promise<GameFiles>): Promise<ReadableStream<Uint8Array>> {
  return streamOfPages(read, ({ files }) => files.map((file) => `${file}\n`).join(''));
}
