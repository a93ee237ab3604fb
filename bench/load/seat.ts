import { once } from 'node:events';
import WebSocket from 'ws';
import type { Command, Random } from '@/engine';

export interface Sight {
  seq: number;
  legal: Command[];
  over: boolean;
}

/** One player's connection to a game, on any server. */
export interface Seat {
  /** What the player saw last. */
  sight: Sight;
  onSight?: (sight: Sight) => void;
  submit(command: Command): void;
  close(): void;
}

/** The bot of these benchmarks: any legal command. */
export function chooseCommand({ legal }: Sight, random: Random): Command | undefined {
  return legal[Math.floor(random() * legal.length)];
}

/** Speaks tRPC's wire format itself, so that the clients take little of the CPU that they share with the server. */
export async function sorcerySeat(url: string, gameId: string, cookie: string): Promise<Seat & { concede(): void }> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/ws`, { headers: { cookie } });
  await once(socket, 'open');
  let lastId = 0;
  const send = (method: string, path: string, input?: unknown): void =>
    socket.send(JSON.stringify({ id: ++lastId, method, params: { path, input } }));

  // All that the play page subscribes to. The first has id 1.
  send('subscription', 'game.watch', { gameId, skip: true });
  send('subscription', 'game.watchTable', { gameId });
  send('subscription', 'account.watch');

  return new Promise((resolve) => {
    const seat: Seat & { concede(): void } = {
      sight: { seq: 0, legal: [], over: false },
      submit: (command) => send('mutation', 'game.submit', { gameId, seq: seat.sight.seq, command }),
      concede: () => send('mutation', 'game.concede', { gameId }),
      close: () => socket.close(),
    };
    socket.on('message', (text) => {
      const { id, result, error } = JSON.parse(String(text));
      if (error) throw new Error(`The server refused a call: ${error.message}`);
      if (id !== 1 || result.type !== 'data') return;
      const update = result.data.data;
      seat.sight = { seq: update.seq, legal: update.legal, over: update.result !== null };
      seat.onSight?.(seat.sight);
      resolve(seat);
    });
  });
}
