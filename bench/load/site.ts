// A real server on a real, durable Postgres, with accounts and games made behind its back so that set-up is quick.
import { execFileSync } from 'node:child_process';
import { encode } from 'next-auth/jwt';
import { CURRENT_RULESET, plainCopies } from '@/engine';
import { createAccount } from '@/server/modules/account';
import { purses } from '@/server/modules/collection/cards/tables';
import { createGame, type Entrant, STANDARD_CLOCK } from '@/server/modules/game';
import { QUEUE_TERMS } from '@/server/modules/lobby';
import { connect } from '@/server/platform/db/connect';
import { Hints, withHints } from '@/server/platform/hints';
import { createLog } from '@/server/platform/log';
import { PACKAGE_ROOT } from '@/server/platform/package-root';
import { readSettings } from '@/server/platform/settings';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';

const SECRET = 'a-secret-that-is-only-for-benchmarks';

const DECK = plainCopies(CURRENT_RULESET.starters[0]?.cards ?? []);

export function buildSite(): void {
  execFileSync(process.execPath, ['scripts/build.mjs'], { cwd: PACKAGE_ROOT, stdio: ['ignore', 2, 2] });
}

export interface SeatedGame {
  gameId: string;
  /** Each seat's session. */
  cookies: string[];
}

export interface LoadedSite {
  url: string;
  /** Starts ranked games, each between two new accounts. */
  startGames(count: number): Promise<SeatedGame[]>;
  /** A value from the server's own metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<void>;
}

export async function startSite(postgresUrl: string, nodeFlags: string[] = []): Promise<LoadedSite> {
  const { env, drop } = await emptyDatabase('postgres', postgresUrl);
  const settings = { ...env, NEXTAUTH_SECRET: SECRET, SORCERY_METRICS_TOKEN: SECRET, SORCERY_RATE_LIMITS: 'off' };
  const profiling = process.argv.includes('--profile') ? ['--cpu-prof', '--cpu-prof-dir=bench/.out'] : [];
  const server = await serve(settings, [], [...nodeFlags, ...profiling]);
  const log = createLog('error');
  const connection = await connect(readSettings(env), log);
  const db = withHints(connection.db, new Hints(connection, log));
  let accounts = 0;

  const newAccount = (): Promise<string> =>
    db.transaction(async (tx) => {
      const id = await createAccount(tx, { name: `player${++accounts}` }, 'no password', 'no code');
      await tx.insert(purses).values({ accountId: id });
      return id;
    });

  async function startGame(pair: [string, string]): Promise<SeatedGame> {
    const deck = { id: null, name: 'Starter', copies: DECK };
    const entrant = (accountId: string): Entrant => ({ accountId, botLevel: null, deck });
    const entrants: [Entrant, Entrant] = [entrant(pair[0]), entrant(pair[1])];
    const gameId = await db.transaction((tx) =>
      createGame(tx, { terms: QUEUE_TERMS.ranked, clock: STANDARD_CLOCK, entrants, firstSeat: 0 }),
    );
    const tokens = pair.map((sub) => encode({ token: { sub, sessionVersion: 1 }, secret: SECRET }));
    return { gameId, cookies: (await Promise.all(tokens)).map((token) => `next-auth.session-token=${token}`) };
  }

  return {
    url: server.url,
    async startGames(count) {
      // The accounts come before any clock is running.
      const pairs: [string, string][] = [];
      while (pairs.length < count) pairs.push(await Promise.all([newAccount(), newAccount()]));
      const games = [];
      for (const pair of pairs) games.push(await startGame(pair));
      return games;
    },
    async metric(name) {
      const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${SECRET}` } });
      return Number(new RegExp(`^${name} (.+)$`, 'm').exec(await response.text())?.[1]);
    },
    async stop() {
      await server.stop();
      await connection.close();
      await drop();
      if (server.output().includes('"level":"error"')) throw new Error(`The server logged errors:\n${server.output()}`);
    },
  };
}
