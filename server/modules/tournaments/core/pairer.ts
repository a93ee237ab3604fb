import { join } from 'node:path';
import { Piscina } from 'piscina';
import type { Pairing, PlayerNumber, Tournament } from '@/engine/tournaments';
import { PACKAGE_ROOT } from '@/server/platform/package-root';
import type { PairingQuestion } from './pairing.thread';

const IDLE_MS = 60_000;

/** Pairs on a worker thread, because the matching for a large round would hold up every game on the event loop. */
export class Pairer {
  readonly #thread = new Piscina<PairingQuestion, Pairing[]>({
    filename: join(PACKAGE_ROOT, 'dist', 'pairing.thread.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  pair(tournament: Tournament, busy: PlayerNumber[]): Promise<Pairing[]> {
    return this.#thread.run({ tournament, busy });
  }

  close(): Promise<void> {
    return this.#thread.destroy();
  }
}
