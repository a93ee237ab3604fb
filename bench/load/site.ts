// A real server on a real, durable Postgres, with accounts and games made behind its back so that set-up is quick.
import { execFileSync } from 'node:child_process';
import { encode } from 'next-auth/jwt';
import { plainCopies, STARTER_DECKS } from '@/engine';
import { createAccount } from '@/server/accounts';
import { welcome } from '@/server/collection';
import { connect } from '@/server/db/connection';
import { createGame, type Entrant, STANDARD_CLOCK } from '@/server/games';
import { createLog } from '@/server/log';
import { PACKAGE_ROOT } from '@/server/package-root';
import { readSettings } from '@/server/settings';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';

const SECRET = 'a-secret-for-benchmarks';

export const DECK = plainCopies(STARTER_DECKS[0]?.cards ?? []);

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

export async function startSite(postgresUrl: string): Promise<LoadedSite> {
  const { env, drop } = await emptyDatabase('postgres', postgresUrl);
  const settings = { ...env, NEXTAUTH_SECRET: SECRET, SORCERY_METRICS_TOKEN: SECRET, SORCERY_RATE_LIMITS: 'off' };
  const profiling = process.argv.includes('--profile') ? ['--cpu-prof', '--cpu-prof-dir=bench/.out'] : [];
  const server = await serve(settings, [], profiling);
  const connection = await connect(readSettings(env), createLog('error'));
  let accounts = 0;

  const startGame = (): Promise<SeatedGame> =>
    connection.db.transaction(async (tx) => {
      async function entrant(): Promise<Entrant & { accountId: string }> {
        const { id } = await createAccount(tx, `player${++accounts}`, 'no password');
        await welcome(tx, id, undefined);
        return { accountId: id, botLevel: null, deck: { id: null, name: 'Starter', copies: DECK, owned: true } };
      }
      const [first, second] = [await entrant(), await entrant()];
      const gameId = await createGame(tx, {
        mode: 'ranked',
        clock: STANDARD_CLOCK,
        entrants: [first, second],
        firstSeat: 0,
      });
      const tokens = [first, second].map(({ accountId }) =>
        encode({ token: { sub: accountId, sessionVersion: 1 }, secret: SECRET }),
      );
      return { gameId, cookies: (await Promise.all(tokens)).map((token) => `next-auth.session-token=${token}`) };
    });

  return {
    url: server.url,
    async startGames(count) {
      const games = [];
      while (games.length < count) games.push(await startGame());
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
