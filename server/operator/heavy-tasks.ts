import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { draftOf } from '../platform/backup';
import type { Connection } from '../platform/db';
import type { Log } from '../platform/log';
import { PACKAGE_ROOT } from '../platform/package-root';
import { Refusal } from '../platform/refusal';
import type { Settings } from '../platform/settings';
import { type Answer, answerForFailure } from './tasks';

export interface HeavyTask {
  settings: Settings;
  name: 'audit' | 'backup';
  args: string[];
}

const STOPPED: Answer = { ok: false, text: 'The server stopped before that was done. Run the command again.' };

/**
 * Does the tasks that read the whole database, one at a time, on a thread of their own. The embedded database has one
 * session, which play needs, so there they read a copy.
 */
export class HeavyTasks {
  readonly #stopping = new AbortController();
  readonly #copy: string;
  #queue: Promise<unknown>;

  constructor(
    private readonly settings: Settings,
    private readonly connection: Connection,
    private readonly log: Log,
  ) {
    this.#copy = join(settings.dataDir, 'database.copy');
    // A killed server may have left a copy of the database behind.
    this.#queue = this.#removeCopy();
  }

  perform(name: HeavyTask['name'], args: string[]): Promise<Answer> {
    const answer = this.#queue.then(() => this.#perform(name, args));
    this.#queue = answer;
    return answer;
  }

  /** A backup to send to the host. Its file is gone once it has been read. */
  async download(): Promise<Readable> {
    const folder = await mkdtemp(join(tmpdir(), 'sorcery-'));
    const file = join(folder, 'site.backup');
    const remove = (): Promise<void> => rm(folder, { recursive: true, force: true }).catch(() => undefined);
    const { ok, text } = await this.perform('backup', [file]);
    if (ok) return createReadStream(file).once('close', () => void remove());
    await remove();
    throw new Refusal('SERVICE_UNAVAILABLE', 'backup-failed', text);
  }

  /** Abandons the work under way, and leaves nothing of it behind. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#queue;
  }

  async #perform(name: HeavyTask['name'], args: string[]): Promise<Answer> {
    const { signal } = this.#stopping;
    const { files } = this.connection;
    try {
      await files?.copyTo(this.#copy, signal);
      signal.throwIfAborted();
      return await this.#onThread({
        settings: files ? { ...this.settings, dataDir: this.#copy } : this.settings,
        name,
        args,
      });
    } catch (error) {
      if (args[0]) await rm(draftOf(args[0])).catch(() => undefined);
      return signal.aborted ? STOPPED : answerForFailure(this.log, name, error);
    } finally {
      await this.#removeCopy();
    }
  }

  async #onThread(task: HeavyTask): Promise<Answer> {
    const { signal } = this.#stopping;
    const thread = new Worker(join(PACKAGE_ROOT, 'dist', 'heavy-task.thread.js'), { workerData: task });
    const terminate = (): void => void thread.terminate();
    signal.addEventListener('abort', terminate);
    try {
      return await new Promise<Answer>((resolve, reject) => {
        thread.once('message', resolve).once('error', reject);
        thread.once('exit', () => reject(new Error('The thread ended without an answer.')));
      });
    } finally {
      signal.removeEventListener('abort', terminate);
      await thread.terminate();
    }
  }

  async #removeCopy(): Promise<void> {
    if (!this.connection.files) return;
    await rm(this.#copy, { recursive: true, force: true }).catch((err: unknown) => {
      this.log.warn({ err }, "Could not remove the database's copy");
    });
  }
}
