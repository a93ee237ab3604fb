import { fork } from 'node:child_process';
import { once } from 'node:events';
import { io } from 'socket.io-client';
import { freePort } from '@/scripts/postgres.mjs';
import { type Seat, sorcerySeat } from '../load/seat';
import { startSite } from '../load/site';

/** A server under test. */
export interface Host {
  /** Makes games and connects both seats of each. */
  seatGames(count: number): Promise<Seat[][]>;
  cpuSeconds(): Promise<number>;
  stop(): Promise<unknown>;
}

export async function sorceryHost(postgresUrl: string): Promise<Host> {
  const site = await startSite(postgresUrl);
  return {
    async seatGames(count) {
      const games = await site.startGames(count);
      return Promise.all(
        games.map(({ gameId, cookies }) =>
          Promise.all(cookies.map((cookie) => sorcerySeat(site, gameId, cookie, false))),
        ),
      );
    },
    cpuSeconds: () => site.metric('process_cpu_seconds_total'),
    stop: site.stop,
  };
}

async function post<Reply>(url: string, body: unknown): Promise<Reply> {
  const headers = { 'content-type': 'application/json' };
  return (await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) })).json();
}

interface PeerState {
  _stateID: number;
  G: { legal: Seat['sight']['legal'] };
  ctx: { gameover?: unknown };
}

/** Speaks boardgame.io's wire format itself, as `sorcerySeat` does ours. */
async function peerSeat(url: string, matchID: string, playerID: string, credentials: string): Promise<Seat> {
  const socket = io(`${url}/sorcery`, { transports: ['websocket'], forceNew: true });
  const seat: Seat = {
    sight: { seq: 0, legal: [], over: false },
    submit(command) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'command', args: [command], playerID, credentials } };
      socket.emit('update', action, seat.sight.seq, matchID, playerID);
    },
    close: () => socket.close(),
  };
  function see({ _stateID, G, ctx }: PeerState): void {
    seat.sight = { seq: _stateID, legal: G.legal, over: ctx.gameover !== undefined };
    seat.onSight?.(seat.sight);
  }
  socket.on('update', (_: string, state: PeerState) => see(state));
  socket.emit('sync', matchID, playerID, credentials, 2);
  see(
    await new Promise((resolve) => socket.once('sync', (_: string, { state }: { state: PeerState }) => resolve(state))),
  );
  return seat;
}

/** Without a database, boardgame.io keeps its games in memory. */
export async function peerHost(databaseUrl = ''): Promise<Host> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = fork(new URL('peer.process.js', import.meta.url), [String(port), databaseUrl], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  await once(child, 'message');
  let seed = 0;
  return {
    async seatGames(count) {
      const games = [];
      while (games.length < count) {
        const { matchID } = await post<{ matchID: string }>(`${url}/games/sorcery/create`, {
          numPlayers: 2,
          setupData: ++seed,
        });
        const join = async (playerID: string): Promise<string> =>
          (
            await post<{ playerCredentials: string }>(`${url}/games/sorcery/${matchID}/join`, {
              playerID,
              playerName: playerID,
            })
          ).playerCredentials;
        // Both join before either connects: on Postgres, a connection can overwrite a join that it overlaps.
        const [first, second] = [await join('0'), await join('1')];
        games.push([await peerSeat(url, matchID, '0', first), await peerSeat(url, matchID, '1', second)]);
      }
      return games;
    },
    async cpuSeconds() {
      child.send('cpu');
      return (await once(child, 'message'))[0];
    },
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}
