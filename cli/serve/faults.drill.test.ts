import { expect, test } from 'vitest';
import { postgresBinaries } from '@/scripts/postgres.mjs';
import { runDrill } from '@/server/testing/fault-drill';
import { canFillDisk } from '@/server/testing/process';

// It restarts Postgres, so it needs a cluster of its own.
test.runIf(postgresBinaries() || process.env.CI)(
  'killing servers, restarting Postgres and cutting sockets loses nothing and pays nothing twice',
  { timeout: 400_000 },
  async () => {
    const outcome = await runDrill({
      database: 'postgres',
      players: 12,
      games: 18,
      trades: 1,
      longMoves: 100,
      faultEveryMs: 1500,
      mostSeconds: 300,
    });
    expect(outcome.problems).toEqual([]);
    expect(outcome.moves).toBeGreaterThan(100);
  },
);

test.runIf(canFillDisk || process.env.CI)(
  'on the embedded database, a full disk stops the server with a clear line, and nothing is lost',
  { timeout: 400_000 },
  async () => {
    const outcome = await runDrill({
      database: 'embedded',
      players: 4,
      games: 4,
      trades: 0,
      mostFaults: 6,
      longMoves: 100,
      faultEveryMs: 1500,
      mostSeconds: 300,
    });
    expect(outcome.problems).toEqual([]);
    expect(outcome.fullDisks).toBeGreaterThan(1);
  },
);
