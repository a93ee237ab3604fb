// Each way in which one caller can make the server work hard, at its limit.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { appRouter } from '@/server/routers';
import { socketClient } from '@/server/testing/client';
import { LONG_DECK } from '@/server/testing/long-game';
import { FRIEND, type Hoard, HOARDER } from './seed';

const BATCH = 20;
/** What the server takes for the caller's address, so that the players beside have limits of their own. */
const FORWARDED_FOR = '127.0.0.2';

/** Resolves with the status and the size of each answer. */
export type Load = () => Promise<{ status: number; bytes: number }[]>;

const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));

export function loadsOn(url: string, cookie: string, hoard: Hoard): Record<string, Load> {
  const { gameId, deckId, puzzleId, spareCopies } = hoard;
  const headers = { cookie, 'x-forwarded-for': FORWARDED_FOR, 'content-type': 'application/json' };

  async function request(path: string, body?: string): ReturnType<Load> {
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', body, headers });
    const text = await response.text();
    if (!path.includes('batch=1') || !text.startsWith('[')) return [{ status: response.status, bytes: text.length }];
    const answers: { error?: { data: { httpStatus: number } } }[] = JSON.parse(text);
    return answers.map((answer) => ({
      status: answer.error?.data.httpStatus ?? 200,
      bytes: JSON.stringify(answer).length,
    }));
  }
  const atOnce =
    (count: number, send: () => ReturnType<Load>): Load =>
    async () =>
      (await Promise.all(times(count, send))).flat();
  const batchOf = (name: string, count = BATCH): string => `/api/trpc/${times(count, () => name).join()}?batch=1`;
  const inputs = (make: (index: number) => unknown, count = BATCH): string => JSON.stringify({ ...times(count, make) });
  const queries = (name: string, input: unknown): string =>
    `${batchOf(name)}&input=${encodeURIComponent(inputs(() => input))}`;
  const mutations =
    (name: string, make: (index: number) => object, count = BATCH): Load =>
    () =>
      request(
        batchOf(name, count),
        inputs((index) => ({ requestId: randomUUID(), ...make(index) }), count),
      );

  // A query ignores the fields that it does not know, so one input names the largest thing of every kind.
  const largest = { gameId, id: deckId, name: FRIEND, player: HOARDER, card: 'air-elemental', limit: 200, seq: 0 };
  const everyQuery = Object.entries<{ _def: { type: string } }>(Object(appRouter._def.procedures))
    .filter(([, procedure]) => procedure._def.type === 'query')
    .map(([name]) => [name, () => request(queries(name, largest))] as const);
  const pages = [
    `/game/${gameId}`,
    `/replay/${gameId}`,
    `/players/${HOARDER}`,
    '/history',
    '/stats',
    '/cards',
    '/decks',
  ];

  async function catchUp(): ReturnType<Load> {
    const { api, socket } = socketClient(url, cookie);
    const watch = (): Promise<{ status: number; bytes: number }> =>
      new Promise((resolve) => {
        let bytes = 0;
        api.game.watch.subscribe(
          { gameId, lastEventId: 0 },
          {
            onData: (update) => (bytes += JSON.stringify(update).length),
            onComplete: () => resolve({ status: 200, bytes }),
            onError: ({ data }) => resolve({ status: data?.httpStatus ?? 500, bytes }),
          },
        );
      });
    return Promise.all([watch()]).finally(() => socket.close());
  }

  /** Asks on one connection after another, and reads only the first bytes of each answer. */
  async function neverRead(): ReturnType<Load> {
    const answers = [];
    const sockets = times(30, () => connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined));
    for (const socket of sockets) {
      socket.write(
        `GET ${queries('game.get', { gameId })} HTTP/1.1\r\nHost: sorcery\r\nX-Forwarded-For: ${FORWARDED_FOR}\r\n\r\n`,
      );
      await once(socket, 'readable');
      answers.push({ status: Number(String(socket.read(12)).slice(-3)), bytes: 0 });
    }
    for (const socket of sockets) socket.destroy();
    await sleep(100);
    return answers;
  }

  return {
    '/settings/data.json': atOnce(5, () => request('/settings/data.json')),
    '/history/games.csv': atOnce(5, () => request('/history/games.csv')),
    ...Object.fromEntries(everyQuery),
    ...Object.fromEntries(pages.map((page) => [page.replace(gameId, 'ID'), atOnce(BATCH, () => request(page))])),
    'game.get, 15 batches at once': atOnce(15, () => request(queries('game.get', { gameId }))),
    'game.get, never read': neverRead,
    'game.watch, from the start': catchUp,
    'collection.openPack': mutations('collection.openPack', () => ({ count: MOST_PACKS_AT_ONCE })),
    'collection.dissolve': mutations('collection.dissolve', () => ({ copyIds: spareCopies }), 5),
    'collection.craft': mutations('collection.craft', () => ({ cards: LONG_DECK })),
    'deck.create': mutations('deck.create', () => ({ name: 'Long', cards: LONG_DECK })),
    'deck.import': mutations(
      'deck.import',
      () => ({ name: 'Typos', text: times(15_000, (line) => `1 Hasty ${line}`).join('\n') }),
      4,
    ),
    'puzzle.hint': mutations('puzzle.hint', () => ({ id: puzzleId, commands: [] })),
    'puzzle.solve': mutations('puzzle.solve', () => ({ id: puzzleId, commands: times(60, () => ({ type: 'end' })) })),
    'account.signUp': mutations('account.signUp', (index) => ({ name: `flood${index}`, password: 'x'.repeat(100) })),
  };
}
