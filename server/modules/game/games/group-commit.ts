import type { Database } from '@/server/platform/db';
import type { Timing } from './game';
import { appendEntries, type LogEntry } from './log';

const MOST_ENTRIES = 500;

export type Appended = { written: true; timing: Timing | null } | { written: false };

/**
 * Writes the moves of all games through one statement at a time. A lone move goes at once; under load, those that
 * arrive during a commit share the next one. The caller passes at most one entry for a game at a time.
 */
export class GroupCommit {
  readonly #waiting: { entry: LogEntry; resolve: (appended: Appended) => void; reject: (error: unknown) => void }[] =
    [];
  #writing = false;

  constructor(private readonly db: Database) {}

  append(entry: LogEntry): Promise<Appended> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ entry, resolve, reject });
      if (this.#writing) return;
      this.#writing = true;
      setImmediate(() => void this.#write());
    });
  }

  async #write(): Promise<void> {
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, MOST_ENTRIES);
      try {
        const written = await appendEntries(
          this.db,
          batch.map(({ entry }) => entry),
        );
        for (const { entry, resolve } of batch) {
          const timing = written.get(entry.gameId);
          resolve(timing === undefined ? { written: false } : { written: true, timing });
        }
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    this.#writing = false;
  }
}
