import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { hasPostgres } from '@/server/testing';
import { type Account, challengeGame, httpClient, newAccount, socketClient } from '@/server/testing/client';
import { emptyDatabase, runSql } from '@/server/testing/databases';
import { serve, type ServerProcess } from '@/server/testing/process';

const END = { type: 'end' } as const;
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

describe.runIf(hasPostgres)('two servers on one Postgres', () => {
  let database: Awaited<ReturnType<typeof emptyDatabase>>;
  let servers: [ServerProcess, ServerProcess];
  let accounts: Account[];
  const query = (text: string) => runSql(database.env.DATABASE_URL, text);

  beforeAll(async () => {
    database = await emptyDatabase('postgres');
    const settings = { ...database.env, NEXTAUTH_SECRET: 'the secret that the servers of this test share' };
    servers = await Promise.all([serve(settings), serve(settings)]);
    // Forty from one address, under the default limits.
    accounts = await Promise.all(Array.from({ length: 40 }, (_, index) => newAccount(servers[index % 2]!.url)));
  });
  afterAll(async () => {
    await Promise.all(servers.map((server) => server.stop()));
    await database.drop();
  });

  /** Connects to the servers in turn, as a load balancer would have it. */
  function watch(account: Account, gameId: string, first: number) {
    let attempts = first;
    const { api, socket } = socketClient(() => servers[attempts++ % 2]!.url, account.cookie);
    const seen = { seqs: [] as number[], news: [] as unknown[] };
    api.game.watch.subscribe({ gameId, lastEventId: 0 }, { onData: ({ data }) => seen.seqs.push(data.seq) });
    const page = new WebSocket(`${servers[first]!.url.replace('http', 'ws')}/ws?stream`, {
      headers: { cookie: account.cookie },
    });
    page.on('error', () => undefined);
    page.on('open', () =>
      page.send(JSON.stringify({ type: 'follow', id: 1, path: 'game.poll', input: { gameId, seq: 0 } })),
    );
    page.on('message', (text) => seen.news.push(JSON.parse(String(text))));
    onTestFinished(() => page.terminate());
    onTestFinished(() => socket.close());
    return { api, ...seen };
  }

  test('servers that start together migrate once', async () => {
    expect(await query('select count(*)::int, max(version) from schema_versions')).toSatisfy(
      ([{ count, max }]) => count === max,
    );
  });

  test('40 players who join at once, twice each, make exactly 20 games', async () => {
    const joins = accounts.flatMap(({ cookie, deckId }) =>
      servers.map(({ url }) => httpClient(url, cookie).queue.join.mutate({ deckId, mode: 'ranked' })),
    );
    const refusals = (await Promise.allSettled(joins)).flatMap((join) =>
      join.status === 'rejected' ? join.reason.message : [],
    );
    expect(refusals.filter((message) => !message.includes('already in a game'))).toEqual([]);

    await eventually(async () => expect((await accounts[0]!.api.queue.counts.query()).playing).toBe(40));
    expect(
      await query(
        'select count(distinct game_id)::int as games, count(distinct account_id)::int as players, count(*)::int as seats from seats',
      ),
    ).toEqual([{ games: 20, players: 40, seats: 40 }]);
  });

  test('moves, emotes and presence cross servers, after a dropped LISTEN too, and play outlives one server', async () => {
    const { gameId, seats } = await challengeGame(await newAccount(servers[0].url), await newAccount(servers[1].url));
    const [first, second] = [watch(seats[0], gameId, 0), watch(seats[1], gameId, 1)];
    await eventually(() => expect(second.news.at(-1)).toMatchObject({ data: { status: { connected: [true, true] } } }));

    const listeners = `from pg_stat_activity where datname = current_database() and query like 'listen%'`;
    const dropped = await query(`select pid, pg_terminate_backend(pid) ${listeners}`);
    expect(dropped).toHaveLength(2);
    await first.api.game.submit.mutate({ gameId, seq: 0, command: END });
    await eventually(() => expect(second.seqs).toEqual([1]));
    const relistening = `select pid ${listeners} and state = 'idle' and pid not in (${dropped.map(({ pid }) => pid)})`;
    await eventually(async () => expect(await query(relistening)).toHaveLength(2));
    // Hints may have been lost meanwhile, so the page is told to read all again.
    await eventually(() => expect(second.news.filter(({ path }) => path === null)).toHaveLength(1));
    // An emote is stored nowhere, so only a notification can carry it.
    await first.api.game.emote.mutate({ gameId, emote: 'hello' });
    await eventually(() =>
      expect(second.news).toContainEqual({
        type: 'news',
        path: 'game.poll',
        data: { said: { seat: 0, emote: 'hello' } },
      }),
    );

    await servers[0].stop('SIGKILL');
    await second.api.game.submit.mutate({ gameId, seq: 1, command: END });
    await eventually(() => first.api.game.submit.mutate({ gameId, seq: 2, command: END }));
    await eventually(() =>
      expect([first.seqs, second.seqs]).toEqual([
        [1, 2, 3],
        [1, 2, 3],
      ]),
    );
  });
});
