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
import { newAccount } from '@/server/testing/client';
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
  /** What the server would draw a page with now. */
  mark(): string;
  /** A value from the server's own metrics. */
  metric(name: string): Promise<number>;
  stop(): Promise<void>;
}

export async function cookieOf(accountId: string): Promise<string> {
  return `next-auth.session-token=${await encode({ token: { sub: accountId, sessionVersion: 1 }, secret: SECRET })}`;
}

const SETTINGS = { NEXTAUTH_SECRET: SECRET, SORCERY_METRICS_TOKEN: SECRET, SORCERY_RATE_LIMITS: 'off' };

/** Starts the server, with a profile if the command line asks for one. */
export async function serveForLoad(env: Record<string, string>): Promise<Omit<LoadedSite, 'startGames'>> {
  const profiling = process.argv.includes('--profile') ? ['--cpu-prof', '--cpu-prof-dir=bench/.out'] : [];
  const server = await serve({ ...env, ...SETTINGS }, [], profiling);
  // A mark is a time and the server's id. Drawing one page gives the id.
  const { cookie } = await newAccount(server.url);
  const page = await (await fetch(`${server.url}/rules`, { headers: { cookie } })).text();
  const serverId = /\d{13}_([\da-f-]{36})/.exec(page)?.[1];
  return {
    url: server.url,
    mark: () => `${Date.now()}_${serverId}`,
    async metric(name) {
      const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${SECRET}` } });
      return Number(new RegExp(`^${name} (.+)$`, 'm').exec(await response.text())?.[1]);
    },
    async stop() {
      await server.stop();
      if (server.output().includes('"level":"error"')) throw new Error(`The server logged errors:\n${server.output()}`);
    },
  };
}

export async function startSite(postgresUrl: string): Promise<LoadedSite> {
  const { env, drop } = await emptyDatabase('postgres', postgresUrl);
  const server = await serveForLoad(env);
  const log = createLog('error');
  const connection = await connect(readSettings(env), log);
  const db = withHints(connection.db, new Hints(connection, log));
  let accounts = 0;

  const newPlayer = (): Promise<string> =>
    db.transaction(async (tx) => {
      const { id } = await createAccount(tx, { name: `player${++accounts}` }, {});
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
    return { gameId, cookies: await Promise.all(pair.map(cookieOf)) };
  }

  return {
    ...server,
    async startGames(count) {
      // The accounts come before any clock is running.
      const pairs: [string, string][] = [];
      while (pairs.length < count) pairs.push(await Promise.all([newPlayer(), newPlayer()]));
      const games = [];
      for (const pair of pairs) games.push(await startGame(pair));
      return games;
    },
    async stop() {
      await server.stop();
      await connection.close();
      await drop();
    },
  };
}
