// Plays, opens packs and trades on two servers while they, their database and their sockets are broken over and over,
// then checks that nothing was lost or done twice. Everything runs on loopback, and it stops by itself.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { seededRandom } from '@/engine';
import { freePort, startPostgres } from '@/scripts/postgres.mjs';
import { newAccount } from './client';
import { emptyDatabase, runSql } from './databases';
import { DrillPlayer, type Tally } from './drill-player';
import { serve, sorcery } from './process';

export interface Drill {
  players: number;
  /** It ends when this many games have, with a trade made and every kind of fault done twice. */
  games: number;
  faultEveryMs: number;
  /** Or else it fails after this long. */
  mostSeconds: number;
}

async function lostMoves(url: string, acknowledged: Tally['moves']) {
  const rows = await runSql(url, 'select game_id, seq, command from moves');
  const stored = new Map(rows.map((row) => [`${row.game_id} ${row.seq}`, row.command]));
  return acknowledged
    .filter(({ gameId, seq, command }) => !isDeepStrictEqual(stored.get(`${gameId} ${seq}`), command))
    .map(({ gameId, seq }) => `Move ${seq} of game ${gameId} was acknowledged, and is not in the log.`);
}

export async function runDrill(drill: Drill) {
  const cluster = await startPostgres({ durable: true });
  const database = await emptyDatabase('postgres', cluster.url);
  const settings = { ...database.env, NEXTAUTH_SECRET: 'drill', SORCERY_RATE_LIMITS: 'off' };
  const ports = [await freePort(), await freePort()];
  const start = (index: number) => serve({ ...settings, PORT: String(ports[index]) });
  const servers = await Promise.all([start(0), start(1)]);
  const random = seededRandom(1);
  const tally: Tally = { moves: [], games: new Set(), packs: 0, trades: 0, problems: [] };
  const faults = { serverKills: 0, databaseRestarts: 0, socketCuts: 0 };
  const players: DrillPlayer[] = [];

  const FAULTS = [
    async () => {
      const index = faults.serverKills++ % 2;
      if ((await servers[index]!.stop('SIGKILL')) !== null)
        tally.problems.push(`A server died: ${servers[index]!.output()}`);
      servers[index] = await start(index);
    },
    async () => {
      faults.databaseRestarts++;
      cluster.crash();
      await sleep(500);
      cluster.start();
    },
    async () => {
      faults.socketCuts++;
      for (const player of players) if (random() < 0.5) player.cutSocket();
    },
  ];

  try {
    const anyServer = () => servers[Math.floor(random() * 2)]!.url;
    for (let index = 0; index < drill.players; index++) {
      const account = await newAccount(anyServer());
      // Welcome packs hold bound copies. With them gone, the packs that games pay for give something to trade.
      await account.api.collection.openPack.mutate({ requestId: randomUUID(), count: 5 });
      players.push(new DrillPlayer(account, anyServer, tally, random));
    }
    const playing = players.map((player) => player.run(players));

    const deadline = Date.now() + drill.mostSeconds * 1000;
    const enough = () => tally.games.size >= drill.games && tally.trades > 0 && faults.socketCuts >= 2;
    for (let turn = 0; !enough() && Date.now() < deadline && tally.problems.length === 0; turn++) {
      await sleep(drill.faultEveryMs * (0.5 + random()));
      await FAULTS[turn % FAULTS.length]!();
    }
    if (!enough()) tally.problems.push('The drill stopped before it had played and traded enough.');
    for (const player of players) player.stop();
    await Promise.all(playing);

    const audit = await sorcery(['audit'], settings);
    const problems = [...tally.problems, ...(await lostMoves(settings.DATABASE_URL, tally.moves))];
    if (audit.status !== 0) problems.push(audit.stderr);
    for (const server of servers) if ((await server.stop()) !== 0) problems.push(`A server died: ${server.output()}`);
    const { moves, games, packs, trades } = tally;
    return { games: games.size, moves: moves.length, packs, trades, ...faults, problems };
  } finally {
    for (const player of players) player.stop();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
    await database.drop();
    cluster.stop();
  }
}
