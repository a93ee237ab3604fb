import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Locator, Page } from '@playwright/test';
import { challengeGame, expect, type Player, test } from '../support';
import { resultOf, settle, tableOf } from '../support/table';
import { tunnelTo } from '../support/tunnel';

const END = { type: 'end' } as const;
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

async function sitDown(ada: Player, ben: Player) {
  const { gameId, seats } = await challengeGame(ada, ben);
  const [first, second] = seats;
  await first.page.goto(`/game/${gameId}`);
  await expect(first.page.getByRole('timer')).toHaveCount(2);
  return { gameId, first, second, page: first.page, seq: async () => (await ada.api.game.get.query({ gameId })).seq };
}

async function choose(page: Page, menu: string, item: string) {
  await page.getByRole('button', { name: menu }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function centreOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}

/** The classes of those `others` that `cover` overlaps. */
const coveredBy = (page: Page, cover: string, others: string) =>
  page.locator(cover).evaluate((element, others) => {
    const a = element.getBoundingClientRect();
    const overlaps = (b: DOMRect) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return [...document.querySelectorAll(others)]
      .filter((each) => overlaps(each.getBoundingClientRect()))
      .map(({ className }) => className);
  }, others);

async function moveOfflineAndReload(page: Page) {
  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page.locator('[data-spot=end]').click();
  await expect(page.getByText('1 move waiting to be sent')).toBeVisible();
  await page.reload().catch(() => undefined);
}

test('a move made offline survives a reload, and one that comes too late says so', async ({ newPlayer }) => {
  const { gameId, first, second, page, seq } = await sitDown(await newPlayer('Ada'), await newPlayer('Ben'));
  const comeBack = async () => {
    await page.context().setOffline(false);
    await expect(() => page.goto(`/game/${gameId}`)).toPass();
  };
  await expect(page).toHaveTitle(/^Your turn · /);
  await moveOfflineAndReload(page);
  await comeBack();
  await expect.poll(seq).toBe(1);
  await expect(page).toHaveTitle(/^Playing · /);

  await second.api.game.submit.mutate({ gameId, seq: 1, command: END });
  await expect(page).toHaveTitle(/^Your turn · /);
  await settle(page);
  await moveOfflineAndReload(page);
  const { legal } = await first.api.game.get.query({ gameId });
  await first.api.game.submit.mutate({ gameId, seq: 2, command: legal.find((command) => 'tuck' in command)! });
  await second.api.game.submit.mutate({ gameId, seq: 3, command: END });
  await comeBack();
  await expect(page.getByText('Your last move was not made').first()).toBeVisible();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  expect(await seq()).toBe(4);
});

test('Back and a reload return to the present, with the opponent still muted', async ({ newPlayer }) => {
  const { gameId, first, second, page } = await sitDown(await newPlayer('Ada'), await newPlayer('Ben'));
  await choose(page, 'Emotes', 'Mute opponent');
  await choose(page, 'Game menu', 'Go to the lobby');
  await expect(page).toHaveURL('/play');
  for (const [seq, { api }] of [first, second, first, second].entries()) {
    await api.game.submit.mutate({ gameId, seq, command: END });
  }
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(tableOf(page)).toHaveAttribute('data-seq', '4');
    await expect(page.getByRole('region', { name: 'Game log' })).toContainText(/Turn 2.*Turn 5/);
    await settle(page);
    await expect(page).toHaveTitle(/^Your turn · /);
  }
  await page.getByRole('button', { name: 'Emotes' }).click();
  await expect(page.getByRole('menuitem', { name: 'Unmute opponent' })).toBeVisible();
});

test('a declined draw is told, and the second player may still abort', async ({ newPlayer }) => {
  const { gameId, second, page } = await sitDown(await newPlayer('Ada'), await newPlayer('Ben'));
  await second.page.goto(`/game/${gameId}`);
  await choose(page, 'Game menu', 'Offer a draw');
  await second.page.getByRole('button', { name: 'Decline' }).click();
  await expect(page.getByText('Your offer of a draw was declined.').first()).toBeVisible();

  await page.locator('[data-spot=end]').click();
  await expect(tableOf(page)).toHaveAttribute('data-seq', '1');
  await page.getByRole('button', { name: 'Game menu' }).click();
  await expect(page.getByRole('menuitem', { name: /Concede|Abort/ })).toHaveText(['Concede']);
  await choose(second.page, 'Game menu', 'Abort');
  await second.page.getByRole('dialog').getByRole('button', { name: 'Abort' }).click();
  await expect(resultOf(page)).toContainText('Aborted');
});

test('on a phone, no tap lands on something that has just appeared', async ({ newPlayer }) => {
  const { gameId, second, page, seq } = await sitDown(await newPlayer('Ada', PHONE), await newPlayer('Ben', PHONE));
  const doubleTap = async (control: Locator) => {
    const [x, y] = await centreOf(control);
    const session = await page.context().newCDPSession(page);
    // The taps are stamped, so that a busy machine cannot draw them apart.
    const start = Date.now() / 1000;
    for (const [step, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
      const touchPoints = type === 'touchStart' ? [{ x, y }] : [];
      await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + step * 0.08 });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
  };

  // A dialog's backdrop takes the place of the button that opened it.
  await doubleTap(page.getByRole('button', { name: 'Open the log' }));
  await expect(page.getByRole('dialog', { name: 'Game log' })).toBeVisible();
  await page.keyboard.press('Escape');
  await doubleTap(page.locator('[data-spot=end]'));
  await expect.poll(seq).toBe(1);

  const accept = page.getByRole('button', { name: 'Accept draw' });
  const onArrival = page.evaluate(
    () =>
      new Promise((resolve) =>
        new MutationObserver(() => {
          const button = document.querySelector('.table-notice button');
          if (button) resolve(getComputedStyle(button).pointerEvents);
        }).observe(document.body, { childList: true, subtree: true }),
      ),
  );
  await second.api.game.offerDraw.mutate({ gameId });
  expect(await onArrival).toBe('none');
  expect(await coveredBy(page, '.table-notice', '.toolbar, .hero, .held, .ritual-slot, .pile')).toEqual([]);
  await accept.tap();
  await expect(resultOf(page)).toContainText('Draw');
});

test('the longest name fits the result screen', async ({ newPlayer, newVisitor }) => {
  const { gameId, seats } = await challengeGame(await newPlayer('W'.repeat(16)), await newPlayer('W'.repeat(16)));
  await seats[0].api.game.concede.mutate({ gameId });
  const page = await newVisitor({ viewport: { width: 320, height: 568 } });
  await page.goto(`/game/${gameId}`);
  for (const text of await resultOf(page).getByText(seats[1].name).all())
    await expect(text).toBeInViewport({ ratio: 1 });
  await expect(resultOf(page).getByText(seats[1].name)).toHaveCount(2);
});

test('a browser that calls itself offline on a working network plays as usual', async ({ newPlayer }) => {
  const { page, seq } = await sitDown(await newPlayer('Ada'), await newPlayer('Ben'));
  const asked = page.waitForResponse('/api/health');
  await page.evaluate(() => {
    Object.defineProperty(navigator, 'onLine', { value: false });
    dispatchEvent(new Event('offline'));
  });
  await asked;
  await page.locator('[data-spot=end]').click();
  await expect.poll(seq).toBe(1);
  await expect(page.getByText('Connection lost')).toBeHidden();
  await choose(page, 'Game menu', 'Go to the lobby');
  await expect(page.getByRole('link', { name: /^Watch/ }).first()).toBeVisible();
});

test('behind a proxy that drops WebSockets, the table says so, shows clocks and plays', async ({
  newPlayer,
  baseURL,
}) => {
  const proxy = createServer((asked, answer) => {
    if (asked.headers.upgrade) return void answer.writeHead(400).end();
    const { method, headers } = asked;
    const passed = request(baseURL + asked.url!, { method, headers });
    passed.on('response', (reply) => reply.pipe(answer.writeHead(reply.statusCode!, reply.headers)));
    asked.pipe(passed).on('error', () => answer.destroy());
  }).unref();
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const options = { baseURL: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
  const { gameId, second, page, seq } = await sitDown(await newPlayer('Ada', options), await newPlayer('Ben', options));

  await expect(page.getByText('blocking WebSockets')).toBeVisible();
  await page.locator('[data-spot=end]').click();
  await expect.poll(seq).toBe(1);
  await second.api.game.submit.mutate({ gameId, seq: 1, command: END });
  await expect(tableOf(page)).toHaveAttribute('data-seq', '2');
  await second.api.game.offerDraw.mutate({ gameId });
  await page.getByRole('button', { name: 'Accept draw' }).click();
  await expect(resultOf(page)).toContainText('Draw');
  proxy.close();
});

test('when the link goes silent the table says so within ten seconds, and then catches up', async ({
  newPlayer,
  baseURL,
}) => {
  const tunnel = await tunnelTo(baseURL!);
  try {
    const options = { baseURL: tunnel.url };
    const [ada, ben] = [await newPlayer('Ada', options), await newPlayer('Ben', options)];
    for (const { page } of [ada, ben]) await page.clock.install();
    const { gameId, first, page } = await sitDown(ada, ben);
    // The page's clock is moved by hand, so that a busy machine cannot stretch the ten seconds.
    await expect(async () => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000)).toPass();
    await expect(page.getByRole('img', { name: `${first.name} is connected` })).toBeVisible();
    tunnel.enter();
    await page.clock.runFor(10_000);
    await expect(page.getByText('Connection lost')).toBeVisible();
    await expect(page.getByRole('img', { name: `${first.name} is disconnected` })).toBeVisible();

    await first.api.game.submit.mutate({ gameId, seq: 0, command: END });
    const reopened = page.waitForEvent('websocket', { timeout: 0 });
    tunnel.leave();
    await page.clock.resume();
    await reopened;
    await expect(tableOf(page)).toHaveAttribute('data-seq', '1');
    await expect(page.getByText('Connection lost')).toBeHidden();
  } finally {
    tunnel.close();
  }
});

test('an offer of a draw does not hide the claim against a player who has left', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  const { gameId, seats } = await challengeGame(ada, ben);
  const [leaver, { page }] = seats;
  // A socket that opens and closes is a player who has come and gone.
  await leaver.page.goto(`/game/${gameId}`);
  await expect(leaver.page.getByRole('timer')).toHaveCount(2);
  await leaver.page.close();
  await leaver.api.game.offerDraw.mutate({ gameId });
  await page.clock.install();
  await page.goto(`/game/${gameId}`);
  await expect(page.getByRole('img', { name: `${leaver.name} is disconnected` })).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 10_000);
  await expect(page.getByText('Your opponent has left.')).toBeVisible();

  await choose(page, 'Game menu', 'Accept the draw');
  await page.getByRole('dialog').getByRole('button', { name: 'Accept the draw' }).click();
  await expect(resultOf(page)).toContainText('Draw');
});

test('at 320 px nothing covers a name, the life total or the way out of a puzzle', async ({ newPlayer }) => {
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
  const { page } = await sitDown(await newPlayer('Ada', narrow), await newPlayer('Ben', narrow));
  expect(await coveredBy(page, '.power-and-snares[data-side=far]', '.hero-name, .ritual-slot, .piles')).toEqual([]);
  await page.locator('[data-side=near] .held-card').first().focus();
  await page.locator('[data-side=near] .life').tap({ trial: true });

  await page.goto('/puzzles/daily');
  await expect(page.getByRole('link', { name: 'Back to your game' })).toBeVisible();
  expect(await coveredBy(page, '.table-notice', '.toolbar, .hero, .held')).toEqual([]);
});
