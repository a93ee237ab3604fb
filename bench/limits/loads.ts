// Turns each page and procedure into the requests by which one caller makes the server work hardest.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getUntypedClient } from '@trpc/client';
import { appRouter } from '@/server/modules';
import { httpClient, signIn, socketClient } from '@/server/testing/client';
import { type Call, times } from '@/server/testing/limits';
import { FRIEND, type Hoard, HOARDER } from '@/server/testing/limits/seed';
import { CALLS } from './calls';
import { PAGES, type Visit } from './pages';

const BATCH = 20;
const MUTATIONS = 3;
const QUIET_MS = 1000;
/** What the server takes for the caller's address, so that the players beside have limits of their own. */
const FORWARDED_FOR = '127.0.0.2';

export interface Answer {
  status: number;
  bytes: number;
  message?: string;
}

type Send = () => Promise<Answer[]>;

export interface Load {
  /** Makes what the requests need, and gives the function that sends them. */
  prepare: () => Promise<Send>;
  refused?: true;
}

const procedures: Record<string, { _def: { type: string } }> = Object(appRouter._def.procedures);

export async function loadsOn(url: string, hoard: Hoard): Promise<Record<string, Load>> {
  let cookie = await signIn(url, HOARDER);
  const friend = httpClient(url, await signIn(url, FRIEND));
  const { id: challengeId } = await friend.challenge.create.mutate({ deckId: hoard.friendsDeckId });

  async function request(path: string, body?: string): Promise<Answer[]> {
    const headers = { cookie, 'x-forwarded-for': FORWARDED_FOR, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', body, headers });
    const text = await response.text();
    if (!path.includes('batch=1') || !text.startsWith('[')) return [{ status: response.status, bytes: text.length }];
    const answers: { error?: { message: string; data: { httpStatus: number } } }[] = JSON.parse(text);
    return answers.map((answer) => ({
      status: answer.error?.data.httpStatus ?? 200,
      bytes: JSON.stringify(answer).length,
      message: answer.error?.message,
    }));
  }

  const atOnce =
    (count: number, send: (index: number) => Promise<Answer[]>): Send =>
    async () =>
      (await Promise.all(times(count, send))).flat();
  const batchOf = (name: string, inputs: unknown[]): string => `/api/trpc/${inputs.map(() => name).join()}?batch=1`;
  const queries = (name: string, inputs: unknown[]): string =>
    `${batchOf(name, inputs)}&input=${encodeURIComponent(JSON.stringify({ ...inputs }))}`;

  /** Reads a subscription until it ends or falls quiet. */
  function listen(name: string, input: unknown): Promise<Answer[]> {
    const { api, socket } = socketClient(url, cookie);
    return new Promise<Answer[]>((resolve) => {
      let bytes = 0;
      const quiet = setTimeout(() => resolve([{ status: 200, bytes }]), QUIET_MS);
      getUntypedClient(api).subscription(name, input, {
        onData(update) {
          bytes += JSON.stringify(update).length;
          quiet.refresh();
        },
        onError: ({ data, message }) => resolve([{ status: Object(data).httpStatus ?? 500, bytes, message }]),
      });
    }).finally(() => socket.close());
  }

  function calling(name: string, call: Call): Load {
    const type = procedures[name]?._def.type ?? 'query';
    async function prepare(): Promise<Send> {
      // The last few calls end the session.
      await httpClient(url, cookie)
        .account.me.query()
        .catch(async () => (cookie = await signIn(url, HOARDER)));
      const stage = { ...hoard, me: httpClient(url, cookie), friend };
      const inputs: unknown[] = [];
      const count = call.times ?? { query: BATCH, mutation: MUTATIONS }[type] ?? 1;
      for (let index = 0; index < count; index++) inputs.push(await call.input(stage, index));
      if (type === 'subscription') return () => listen(name, inputs[0]);
      if (type === 'query') return () => request(queries(name, inputs));
      return () => request(batchOf(name, inputs), JSON.stringify({ ...inputs }));
    }
    return { prepare, refused: call.refused };
  }

  const ready = (send: Send): Load => ({ prepare: async () => send });
  const visiting = ({ path, body, times: count = BATCH }: Visit): Load =>
    ready(atOnce(count, (index) => request(path({ ...hoard, challengeId }, index), body)));
  const games = queries('game.get', Array(BATCH).fill({ gameId: hoard.gameId }));

  /** Asks on one connection after another, and reads only the first bytes of each answer. */
  async function neverRead(): Promise<Answer[]> {
    const answers = [];
    const sockets = times(30, () => connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined));
    for (const socket of sockets) {
      socket.write(`GET ${games} HTTP/1.1\r\nHost: sorcery\r\nX-Forwarded-For: ${FORWARDED_FOR}\r\n\r\n`);
      await once(socket, 'readable');
      answers.push({ status: Number(String(socket.read(12)).slice(-3)), bytes: 0 });
    }
    for (const socket of sockets) socket.destroy();
    await sleep(100);
    return answers;
  }

  return {
    ...Object.fromEntries(Object.entries(PAGES).map(([route, visit]) => [route, visiting(visit)])),
    'game.get, 15 batches at once': ready(atOnce(15, () => request(games))),
    'game.get, never read': ready(neverRead),
    ...Object.fromEntries(Object.entries(CALLS).map(([name, call]) => [name, calling(name, call)])),
  };
}
