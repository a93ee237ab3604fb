import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Fixture, Scoresheet, FixturePlayer } from './fixtures';

const BATCH = 20;

/** Lends a venue that plays on worker threads. Results depend on the fixtures alone, not on the number of threads. */
export async function onThreads<T>(
  work: (venue: FixturePlayer) => Promise<T>,
  onPlayed: (games: number) => void,
  threads = availableParallelism(),
): Promise<T> {
  const filename = new URL('balance.thread.js', import.meta.url).href;
  const pool = new Piscina<Fixture[], Scoresheet[]>({ filename, minThreads: threads, maxThreads: threads });
  const playBatch: FixturePlayer = async (batch) => {
    const sheets = await pool.run([...batch]);
    onPlayed(batch.length);
    return sheets.flatMap((sheet, at) => (batch[at] ? [{ ...batch[at], ...sheet }] : []));
  };
  try {
    return await work(async (fixtures) => {
      const starts = Array.from({ length: Math.ceil(fixtures.length / BATCH) }, (_, at) => at * BATCH);
      return (await Promise.all(starts.map((start) => playBatch(fixtures.slice(start, start + BATCH))))).flat();
    });
  } finally {
    await pool.destroy();
  }
}
