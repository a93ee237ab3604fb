import type { Locator, Page } from '@playwright/test';
import { withSite } from '@/e2e/support/browse';
import { stageGame } from '@/e2e/support/staging';
import { newAccount } from '@/server/testing/client';
import { report } from '../report';
import { arrivalsAt, topBarPages } from './arrival';
import { type ClickTiming, largestPaintMs, scriptBytes, timeFrames, timeNextClick } from './probes';

const ROUND_TRIP_MS = 200;
const LONG_FRAME_MS = 50;
/** The small ones die, and each death sets off the golems. */
const BOARD = ['Air Elemental', 'Bone Golem', 'Apprentice Summoner', 'Bone Golem', 'Air Elemental'];

const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;

async function delaySocket(page: Page): Promise<void> {
  await page.routeWebSocket('**/ws*', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => setTimeout(() => server.send(message), ROUND_TRIP_MS / 2));
    server.onMessage((message) => setTimeout(() => socket.send(message), ROUND_TRIP_MS / 2));
  });
}

/** Picks a card up and points at its target, as a player does before the click that makes the move. */
async function aim(page: Page, source: Locator, target: Locator): Promise<void> {
  await page.locator('.game-table[data-idle]').waitFor();
  await source.click();
  await target.hover();
  await page.waitForTimeout(600);
}

async function timeAttacks(page: Page): Promise<ClickTiming[]> {
  const opponent = page.locator('[data-side=far] .portrait');
  const timings: ClickTiming[] = [];
  for (const minion of await page.locator('.row[data-side=near] .token').all()) {
    await aim(page, minion, opponent);
    const probe = await page.evaluateHandle(timeNextClick);
    await opponent.click();
    timings.push(await probe.evaluate(({ timing }) => timing));
  }
  return timings;
}

async function timeBlizzard(page: Page): Promise<number[]> {
  const confirm = page.getByRole('button', { name: 'Play Blizzard' });
  await aim(page, page.getByRole('button', { name: /^Blizzard/ }), confirm);
  const probe = await page.evaluateHandle(timeFrames);
  await confirm.click();
  return probe.evaluate(({ frames }) => frames);
}

/** A visitor's first page, on Lighthouse's slow 4G and with the processor slowed four times. */
async function timeLanding(page: Page): Promise<number> {
  await page.context().clearCookies();
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 562.5,
    downloadThroughput: 1_474_560 / 8,
    uploadThroughput: 675_000 / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto('/', { waitUntil: 'networkidle' });
  return page.evaluate(largestPaintMs);
}

const figures = await withSite(async ({ url, pageOf }) => {
  const [ada, bea] = [await newAccount(url), await newAccount(url)];
  const { gameId } = await stageGame(
    [
      [ada, { play: BOARD, hold: ['Blizzard'] }],
      [bea, { play: BOARD }],
    ],
    { magic: 4 },
  );
  const page = await pageOf(ada, { viewport: { width: 1440, height: 900 } });
  await delaySocket(page);
  await page.goto(`/game/${gameId}`);

  const clicks = await timeAttacks(page);
  // Counted after these moves, so that nothing which playing needs is left out.
  const playJsKb = (await page.evaluate(scriptBytes)) / 1000;
  const frames = await timeBlizzard(page);
  await page.close();
  await bea.api.game.concede.mutate({ gameId });
  for (const [from, to] of [
    [ada, bea],
    [bea, ada],
  ] as const)
    await from.api.friend.add.mutate({ name: to.name });
  const desktop = await pageOf(ada, { viewport: { width: 1440, height: 900 } });
  const paths = await topBarPages(desktop);
  const arrivals = Object.entries(await arrivalsAt(desktop, paths));
  await desktop.close();
  const phone = await pageOf(ada, { viewport: { width: 390, height: 800 }, isMobile: true });
  arrivals.push(...Object.entries(await arrivalsAt(phone, paths)));
  await phone.close();
  for (const [path, { drawn, layoutShift }] of arrivals)
    if (drawn < 1 || layoutShift > 0.01)
      console.error(`${path}: ${drawn.toFixed(2)} drawn, shifted by ${layoutShift.toFixed(3)}`);
  const over = (part: keyof ClickTiming, share: number): number =>
    quantile(
      clicks.map((click) => click[part]),
      share,
    );
  return {
    playJsKb,
    topBarPages: paths.length,
    leastDrawn: Math.min(...arrivals.map(([, { drawn }]) => drawn)),
    queriesOnLoad: arrivals.reduce((sum, [, { queries }]) => sum + queries, 0),
    worstLayoutShift: Math.max(...arrivals.map(([, { layoutShift }]) => layoutShift)),
    clickToChangeMs: over('shownMs', 0.5),
    worstClickToChangeMs: over('shownMs', 1),
    clickToOutcomeMs: over('outcomeMs', 0.5),
    clickToAnswerMs: over('answeredMs', 0.5),
    blizzardFrames: frames.length,
    blizzardLongFrames: frames.filter((ms) => ms > LONG_FRAME_MS).length,
    blizzardMedianFrameMs: quantile(frames, 0.5),
    blizzardWorstFrameMs: quantile(frames, 1),
    landingLargestPaintMs: await timeLanding(
      await pageOf(bea, { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, isMobile: true }),
    ),
  };
});

report(`The play page at 1440x900, with a round trip of ${ROUND_TRIP_MS} ms`, figures);
