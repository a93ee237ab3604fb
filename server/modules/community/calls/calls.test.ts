import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { execute } from '@/server/platform/db';
import { describeWithClock, type TestPlayer } from '@/server/testing';
import { newBrowser } from '@/server/testing/push';
import { callPlayers, postNews } from '.';

const [MINUTE, HOUR] = [60_000, 3600_000];

describeWithClock('a call to the table', (site) => {
  afterEach(async () => {
    await site.db.execute(sql`delete from engagements`);
    await site.db.execute(sql`delete from challenges`);
    await site.pass(2 * HOUR);
  });

  async function listener(from: 'friends' | 'anyone', hours = { opens: 0, closes: 0, timeZone: 'UTC' }) {
    const player = await site.player();
    await player.api.calls.setWish({ from, ...hours });
    return player;
  }
  const queue = ({ api, deckId }: TestPlayer) => api.queue.join({ deckId, mode: 'casual' });
  async function callsAfter(ms: number, ...players: TestPlayer[]) {
    await site.pass(ms);
    await Promise.all([callPlayers(site.db), callPlayers(site.db)]);
    const inboxes = await Promise.all(players.map(({ api }) => api.inbox.list()));
    return inboxes.map((inbox) => inbox.filter(({ kind }) => kind === 'call').map(({ from }) => from));
  }
  async function befriend(a: TestPlayer, b: TestPlayer) {
    await a.api.friend.add({ name: b.name });
    await b.api.friend.add({ name: a.name });
  }

  test('reaches those who asked, after half a minute, by inbox and push', async () => {
    const waiter = await listener('anyone');
    const all = [
      await listener('anyone'),
      await listener('friends'),
      await listener('friends'),
      await listener('anyone'),
      waiter,
    ];
    const [anyone, friend, , blocked] = all;
    await befriend(waiter, friend);
    await waiter.api.player.block({ name: blocked.name, blocked: true });
    await anyone.api.push.subscribe(newBrowser().subscription);
    await queue(waiter);
    expect((await callsAfter(20_000, ...all)).flat()).toEqual([]);
    expect(await callsAfter(20_000, ...all)).toEqual([[waiter.name], [waiter.name], [], [], []]);
    expect(await execute(site.db, sql`select text from push_queue`)).toEqual([
      { text: `${waiter.name} is waiting for a casual game.` },
    ]);
  });

  test('comes once an hour, and once for one wait', async () => {
    const [player, first, second] = [await listener('anyone'), await site.player(), await site.player()];
    const list = ({ api, deckId }: TestPlayer) => api.challenge.create({ deckId, listed: true, clock: { days: 1 } });
    await list(first);
    expect(await callsAfter(MINUTE, player)).toEqual([[first.name]]);
    await site.pass(1000);
    await list(second);
    await player.api.calls.setWish({ ...(await player.api.calls.wish())!, from: 'anyone' });
    expect(await callsAfter(59 * MINUTE, player)).toEqual([[first.name]]);
    expect(await callsAfter(2 * MINUTE, player)).toEqual([[second.name, first.name]]);
    expect(await callsAfter(2 * HOUR, player)).toEqual([[second.name, first.name]]);
  });

  test('keeps to the hours of the player’s own zone, past midnight too', async () => {
    await site.pass(24 * HOUR - (Date.now() % (24 * HOUR)) + 14 * HOUR);
    const inTokyo = (opens: number, closes: number) => listener('anyone', { opens, closes, timeZone: 'asia/tokyo' });
    const all = [await inTokyo(22, 2), await inTokyo(9, 23), await inTokyo(0, 6)];
    await queue(await site.player());
    const counts = async (ms: number) => (await callsAfter(ms, ...all)).map(({ length }) => length);
    expect([await counts(MINUTE), await counts(HOUR)]).toEqual([
      [1, 0, 0],
      [1, 0, 1],
    ]);
    await expect(listener('anyone', { opens: 0, closes: 0, timeZone: 'Narnia' })).rejects.toThrow('no such time zone');
  });

  test('never names a private player, even to a friend', async () => {
    const [waiter, anyone, friend] = [await site.player(), await listener('anyone'), await listener('friends')];
    await befriend(waiter, friend);
    await waiter.api.account.setPrivateHistory({ privateHistory: true });
    await queue(waiter);
    expect(await callsAfter(MINUTE, anyone, friend)).toEqual([[null], []]);
  });

  async function receiver(answer: (response: ServerResponse) => void) {
    const posts = [];
    const server = createServer(async (request, response) => {
      posts.push(await json(request));
      answer(response);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    const env = {
      SORCERY_WEBHOOK_URL: `http://127.0.0.1:${server.address().port}/hook`,
      NEXTAUTH_URL: 'https://cards.example',
    };
    return { posts, services: await site.anotherServer(env) };
  }

  test('the webhook hears once of a wait and of a listed event, in words that mention nobody', async () => {
    const { posts, services } = await receiver((response) => response.end());
    const [organiser, other] = [await site.player('a_b_c'), await site.player()];
    const startsAt = new Date(Date.now() + 20 * MINUTE).toISOString();
    const { id } = await organiser.api.event.create({
      name: '@everyone <!here> [x](http://a.b)',
      startsAt,
      listed: true,
    });
    await other.api.event.create({ name: 'Among friends', startsAt, listed: false });
    await queue(organiser);
    for (const ms of [MINUTE, 9 * MINUTE, MINUTE]) {
      await site.pass(ms);
      await Promise.all([postNews(services), postNews(services)]);
    }
    const seen = (text: string) => text.replaceAll('\u200b', '·');
    const event = `begins in 10 minutes. https://cards.example/events/${id}`;
    expect(posts.map(({ content, text }) => [seen(content), seen(text)])).toEqual([
      ['a\\_b\\_c', 'a_b_c'].map((name) => `${name} is waiting for a casual game. https://cards.example/play`),
      [
        `“@·everyone \\<!here\\> \\[x\\]\\(http:·//a.·b\\)” ${event}`,
        `“@·everyone &lt;!here&gt; [x](http:·//a.·b)” ${event}`,
      ],
    ]);
    expect(posts[0]).toMatchObject({ allowed_mentions: { parse: [] }, mrkdwn: false });
  });

  test('a receiver that hangs, and then fails, holds up no call and no game', async () => {
    const held: ServerResponse[] = [];
    const { services } = await receiver((response) => held.push(response));
    const [waiter, player] = [await site.player(), await listener('anyone')];
    await queue(waiter);
    await site.pass(MINUTE);
    const posting = postNews(services);
    await vi.waitFor(() => expect(held).toHaveLength(1));
    expect(await callsAfter(0, player)).toEqual([[waiter.name]]);
    await waiter.api.queue.leave();
    held[0].destroy();
    await expect(posting).resolves.toBeUndefined();
  });
});
