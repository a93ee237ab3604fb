import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { sourceFiles } from '@/scripts/project.mjs';
import { appRouter } from '../modules';
import { refreshPages } from '../modules/account';
import { describeOnPostgres, describeSite } from '../testing';
import { playOn, startGame } from '../testing/games';
import { openPage } from '../testing/page';

test('all that the server calls stale is a query or a router', () => {
  const calls = sourceFiles(['server']).flatMap((file) => [
    ...readFileSync(file, 'utf8').matchAll(/refreshPages\(\w+, '(.*?)'/g),
  ]);
  const paths = Object.keys(appRouter._def.procedures);
  expect(calls.length).toBeGreaterThan(15);
  expect(
    calls.map(([, stale]) => stale).filter((stale) => !paths.some((path) => `${path}.`.startsWith(`${stale}.`))),
  ).toEqual([]);
});

describeSite('a page’s stream', (site) => {
  test('each kind of viewer gets each move once, as that viewer may see it, on any server', async () => {
    const game = await startGame(site);
    const { gameId, seats } = game;
    const [stranger, other] = [await site.player(), await site.anotherServer()];
    const viewers = [...seats, stranger, undefined];
    const pages = [site.services, other].flatMap((services) =>
      viewers.map((viewer) => ({ viewer, ...openPage(services, viewer) })),
    );
    for (const { follow } of pages) await follow('game.poll', { gameId, seq: 0 });
    await playOn(game);

    for (const { viewer, news, texts } of pages) {
      const { seq, view, log } = await (viewer?.api ?? site.visitor).game.get({ gameId });
      const steps = () => news('game.poll').flatMap(({ progress }) => progress ?? []);
      await expect.poll(() => steps().at(-1)?.seq, { timeout: 30_000 }).toBe(seq);
      expect(steps().at(-1).view).toEqual(view);
      const moves = steps().flatMap((step) => step.log);
      expect(moves.map((move) => move.seq)).toEqual(log.slice(1).map((move) => move.seq));
      const seat = seats.indexOf(viewer!);
      expect(new Set(steps().map((step) => step.view.viewer))).toEqual(new Set([seat < 0 ? 'spectator' : seat]));
      const drawn = moves.flatMap(({ events }) => events).filter((event) => event.type === 'drew' && event.drawn);
      expect(new Set(drawn.map((event) => event.seat))).toEqual(new Set(seat < 0 ? [] : [seat]));
      if (seat < 0) expect(texts.join()).not.toContain('"hand":[');
    }
  });

  test('a move is answered as its procedure would answer it, and a page that has left hears no more', async () => {
    const { gameId, seats } = await startGame(site);
    const [page, guest] = [openPage(site.services, seats[0]), openPage(site.services)];
    const move = { gameId, seq: 0, command: { type: 'end' } };
    await expect(guest.submit(move)).rejects.toMatchObject({ data: { refusal: { code: 'signed-out' } } });
    await page.follow('game.poll', { gameId, seq: 0 });
    page.stream.receive(JSON.stringify({ type: 'leave', path: 'game.poll' }));
    for (const path of ['account.export', 'constructor.name', ''])
      await expect(page.follow(path)).rejects.toMatchObject({ message: 'That cannot be followed.' });
    expect(await page.submit(move)).toEqual({ seq: 1 });
    expect(page.news('game.poll').filter(({ progress }) => progress)).toEqual([]);
  });

  test('an ending names only what it has made stale', async () => {
    const { gameId, seats } = await startGame(site);
    await new Promise((later) => setTimeout(later, 2));
    const page = openPage(site.services, seats[0]);
    await seats[0].api.game.concede({ gameId });
    expect(page.stale()).toEqual(['queue.status']);
  });

  test('a page is told what changed between its drawing and its stream, or else that anything may have', async () => {
    const player = await site.player();
    await new Promise((later) => setTimeout(later, 2));
    const mark = site.services.hints.mark();
    expect(openPage(site.services, player, mark).stale()).toEqual([]);
    for (const stale of ['inbox', 'trade', 'inbox']) refreshPages(site.db, stale, player.id);
    expect(openPage(site.services, player, mark).stale()).toEqual(['inbox', 'trade']);
    const restarted = await site.anotherServer();
    for (const unknown of [null, 'nonsense', `0_${mark.split('_')[1]}`])
      expect(openPage(site.services, player, unknown).stale()).toEqual([null]);
    expect(openPage(restarted, player, mark).stale()).toEqual([null]);
  });

  test('a lobby’s lists are sent when they change, and a reader’s own are made for that reader', async () => {
    const [reader, blocked, other] = [await site.player(), await site.player(), await site.player()];
    await reader.api.player.block({ name: blocked.name, blocked: true });
    const [page, guest] = [openPage(site.services, reader), openPage(site.services)];
    for (const { follow } of [page, guest]) for (const path of ['queue.counts', 'challenge.listed']) await follow(path);
    await site.services.polls.run();
    expect(page.news('queue.counts')).toEqual([]);

    await other.api.queue.join({ deckId: other.deckId, mode: 'ranked' });
    for (const { api, deckId } of [blocked, other])
      await api.challenge.create({ deckId, listed: true, clock: { days: 1 } });
    await site.services.polls.run();
    expect(guest.news('queue.counts')).toMatchObject([{ ranked: 1 }]);
    await expect.poll(() => guest.news('challenge.listed').at(-1)).toHaveLength(2);
    await expect.poll(() => page.news('challenge.listed').at(-1)).toMatchObject([{ from: other.name }]);
  });

  test('a friend’s coming is news, and a private friend’s game is not', async () => {
    const [reader, friend] = [await site.player(), await site.player()];
    await reader.api.friend.add({ name: friend.name });
    await friend.api.friend.add({ name: reader.name });
    await friend.api.account.setPrivateHistory({ privateHistory: true });
    const page = openPage(site.services, reader);
    await page.follow('friend.list');
    await page.follow('queue.counts');
    await startGame(site, 'challenge', [friend, await site.player()]);
    site.services.presence.enter(friend.id);
    await expect.poll(() => page.news('friend.list')).toMatchObject([[{ online: true, gameId: null }]]);
  });
});

describeOnPostgres('lost hints', (site) => {
  test('a server that could not send some, or that has gone, leaves the others a gap', async () => {
    const other = await site.anotherServer();
    const onGap = vi.fn();
    site.services.hints.onGap(onGap);
    vi.spyOn(other.connection, 'notify').mockRejectedValueOnce(new Error('The network is down.'));
    refreshPages(other.db, 'inbox', 'somebody');
    await expect.poll(() => onGap.mock.calls.length, { timeout: 30_000 }).toBe(1);

    for (const { presence } of [other, site.services]) await presence.sync();
    await other.presence.leave();
    await site.services.presence.sync();
    expect(onGap).toHaveBeenCalledTimes(2);
  });
});
