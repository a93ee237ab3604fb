// Plays, trades and runs a tournament while the servers, their database, its disk and the sockets are broken over and
// over, then checks that nothing was lost or done twice. Everything runs on loopback, and it stops by itself.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sql } from 'drizzle-orm';
import { seededRandom } from '@/engine';
import { freePort, startPostgres } from '@/scripts/postgres.mjs';
import { execute } from '../platform/db';
import { backstage, signUpOn, stageLongestGame } from './backstage';
import { httpClient, newAccount, signIn } from './client';
import { type DatabaseKind, emptyDatabase } from './databases';
import { DrillPlayer, type Tally } from './drill-player';
import { fillDiskOf, serve, sorcery } from './process';
import { startDrillEvent } from './tournament-drill';

export interface Drill {
  /** Postgres has two servers, and is restarted. The embedded database has one, whose disk fills up. */
  database: DatabaseKind;
  players: number;
  /**
   * The drill ends after this many games and trades, once the tournament is over and each kind of fault was done twice.
   */
  games: number;
  trades: number;
  /** Two more players make this many moves, the last of the longest game that is allowed. */
  longMoves: number;
  faultEveryMs: number;
  /** After this many faults, the drill is left to finish in peace. */
  mostFaults?: number;
  /** The drill fails if it has not ended after this long. */
  mostSeconds: number;
}

async function lostMoves(settings: Record<string, string>, acknowledged: Tally['moves']) {
  const rows = await backstage(settings, ({ db }) =>
    execute<Record<string, unknown>>(db, sql`select game_id, seq, command from moves`),
  );
  const stored = new Map(rows.map((row) => [`${row.game_id} ${row.seq}`, row.command]));
  return acknowledged
    .filter(({ gameId, seq, command }) => !isDeepStrictEqual(stored.get(`${gameId} ${seq}`), command))
    .map(({ gameId, seq }) => `Move ${seq} of game ${gameId} was acknowledged, and is not in the log.`);
}

export async function runDrill(drill: Drill) {
  const cluster = drill.database === 'postgres' ? await startPostgres({ durable: true }) : null;
  const database = await emptyDatabase(drill.database, cluster?.url);
  const settings = {
    ...database.env,
    NEXTAUTH_SECRET: 'the secret that the servers of this test share',
    SORCERY_RATE_LIMITS: 'off',
  };
  const long = await backstage(settings, async (services) => {
    const pair = [await signUpOn(services, 'patient'), await signUpOn(services, 'stubborn')] as const;
    return { pair, gameId: await stageLongestGame(services, ...pair, drill.longMoves) };
  });
  const ports = cluster ? [await freePort(), await freePort()] : [await freePort()];
  const start = (index: number) => serve({ ...settings, PORT: String(ports[index]) });
  const servers = await Promise.all(ports.map((_, index) => start(index)));
  const random = seededRandom(1);
  const tally: Tally = { moves: [], games: new Set(), packs: 0, trades: 0, problems: [] };
  const faults = { serverKills: 0, databaseRestarts: 0, fullDisks: 0, socketCuts: 0 };
  const players: DrillPlayer[] = [];

  async function restartDatabase({ crash, start }: NonNullable<typeof cluster>) {
    faults.databaseRestarts++;
    crash();
    await sleep(500);
    start();
  }

  async function fillDisk() {
    faults.fullDisks++;
    const server = servers[0]!;
    fillDiskOf(server);
    const status = await Promise.race([server.exited, sleep(30_000, 'hung', { ref: false })]);
    if (status !== 1 || !/"level":"fatal".*is full/.test(server.output())) {
      tally.problems.push(`On a full disk the server did not stop and say why (${status}): ${server.output()}`);
    }
    await server.stop('SIGKILL');
    servers[0] = await start(0);
  }

  const FAULTS = [
    async () => {
      const index = faults.serverKills++ % servers.length;
      if ((await servers[index]!.stop('SIGKILL')) !== null)
        tally.problems.push(`A server died: ${servers[index]!.output()}`);
      servers[index] = await start(index);
    },
    cluster ? () => restartDatabase(cluster) : fillDisk,
    async () => {
      faults.socketCuts++;
      for (const player of players) if (random() < 0.5) player.cutSocket();
    },
  ];

  try {
    const anyServer = () => servers[Math.floor(random() * servers.length)]!.url;
    for (let index = 0; index < drill.players; index++) {
      const account = await newAccount(anyServer());
      // Welcome packs hold bound copies. With them gone, the packs that games pay for give something to trade.
      await account.api.collection.openPack.mutate({ requestId: randomUUID(), count: 5 });
      players.push(new DrillPlayer(account, anyServer, tally, random));
    }
    for (const { name, deckId } of long.pair) {
      const cookie = await signIn(anyServer(), name);
      const account = { name, cookie, api: httpClient(anyServer(), cookie), deckId };
      players.push(new DrillPlayer(account, anyServer, tally, random, long.gameId));
    }
    const traders = [...players];
    const event = await startDrillEvent(anyServer, tally, random);
    const playing = [...traders.map((player) => player.run(traders)), ...event.playing];
    players.push(...event.players);

    const deadline = Date.now() + drill.mostSeconds * 1000;
    const enough = () =>
      tally.games.size >= drill.games &&
      tally.games.has(long.gameId) &&
      tally.trades >= drill.trades &&
      faults.socketCuts >= 2;
    const done = async () => enough() && (await event.isOver());
    for (let turn = 0; !(await done()) && Date.now() < deadline && tally.problems.length === 0; turn++) {
      await sleep(drill.faultEveryMs * (0.5 + random()));
      if (turn < (drill.mostFaults ?? Infinity)) await FAULTS[turn % FAULTS.length]!();
    }
    if (!enough()) tally.problems.push('The drill stopped before it had played and traded enough.');
    for (const player of players) player.stop();
    await Promise.all(playing);

    const { result } = await httpClient(anyServer()).game.get.query({ gameId: long.gameId });
    if (result?.reason !== 'length-limit') tally.problems.push(`The longest game ended by ${result?.reason}.`);
    const audit = await sorcery(['audit'], settings);
    const problems = [...tally.problems, ...(await event.problems())];
    if (audit.status !== 0) problems.push(audit.stderr);
    for (const server of servers) if ((await server.stop()) !== 0) problems.push(`A server died: ${server.output()}`);
    problems.push(...(await lostMoves(settings, tally.moves)));
    const { moves, games, packs, trades } = tally;
    return { games: games.size, moves: moves.length, packs, trades, ...faults, problems };
  } finally {
    for (const player of players) player.stop();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await database.drop();
    cluster?.stop();
  }
}
