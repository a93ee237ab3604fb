import { seededRandom } from '@/engine';
import { startPostgres } from '@/scripts/postgres.mjs';
import { chooseCommand, type Seat } from '../load/seat';
import { buildSite } from '../load/site';
import { report } from '../report';
import { type Host, peerHost, sorceryHost } from './hosts';

const GAMES = 400;
/** How many are played at once. When one ends, the next begins. */
const TABLES = 50;
const WARM_UP = { games: 300, seconds: 20 };
const MOST_SECONDS = 20;

/** Plays the games as fast as the server answers. A move counts when the opponent has seen it. */
async function play(host: Host, count: number, seconds: number) {
  const games = await host.seatGames(count);
  const waiting = [...games];
  const random = seededRandom(1);
  let [moves, stopped] = [0, false];

  function playGame(seats: Seat[]): Promise<void> {
    let seenByBoth = 0;
    return new Promise((done) => {
      for (const seat of seats) {
        seat.onSight = (sight) => {
          const seq = Math.min(...seats.map((each) => each.sight.seq));
          moves += seq - seenByBoth;
          seenByBoth = seq;
          const command = chooseCommand(sight, random);
          if (seats.every((each) => each.sight.over)) done();
          else if (command && !stopped) seat.submit(command);
        };
        seat.onSight(seat.sight);
      }
    });
  }
  async function table(): Promise<void> {
    for (let game = waiting.pop(); game; game = waiting.pop()) await playGame(game);
  }

  const [cpuBefore, started] = [await host.cpuSeconds(), performance.now()];
  const timeUp = new Promise((resolve) => setTimeout(resolve, seconds * 1000).unref());
  await Promise.race([Promise.all(Array.from({ length: TABLES }, table)), timeUp]);
  stopped = true;
  const [made, elapsed] = [moves, (performance.now() - started) / 1000];
  const cpu = (await host.cpuSeconds()) - cpuBefore;
  for (const seat of games.flat()) seat.close();
  return { moves: made, movesPerSecond: made / elapsed, cpuMsPerMove: (cpu * 1000) / made };
}

async function measure(name: string, host: Host): ReturnType<typeof play> {
  try {
    console.error(`${name}: warming up`);
    await play(host, WARM_UP.games, WARM_UP.seconds);
    console.error(`${name}: measuring`);
    return await play(host, GAMES, MOST_SECONDS);
  } finally {
    await host.stop();
  }
}

buildSite();
const postgres = await startPostgres({ durable: true });
const sorcery = await measure('Sorcery', await sorceryHost(postgres.url));
const bgioPostgres = await measure('boardgame.io on Postgres', await peerHost(postgres.url));
const bgioMemory = await measure('boardgame.io in memory', await peerHost());
postgres.stop();

report('Moves through the server', {
  ...sorcery,
  ratio: sorcery.movesPerSecond / bgioPostgres.movesPerSecond,
  bgioPostgres,
  bgioMemory,
});
