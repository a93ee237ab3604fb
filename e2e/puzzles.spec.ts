import type { Page } from '@playwright/test';
import { stateFromView, type View } from '@/engine';
import { solve } from '@/engine/puzzles';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';
import { expect, type Player, test } from './support';
import { barOf, playLine } from './support/puzzle';
import { resultOf, tableOf } from './support/table';

const press = (page: Page, name: string) => barOf(page).getByRole('button', { name }).click();
const said = (page: Page) => barOf(page).getByRole('status');
const solutionOf = ({ view }: { view: View }) => ({ seat: view.active, line: solve(stateFromView(view)) });

async function shown({ page, api }: Player) {
  await expect(said(page)).toContainText('This try is rated');
  return solutionOf(await api.puzzle.get.query({ id: page.url().split('/').at(-1)! }));
}

test('a visitor finds the daily puzzle, misses, takes a hint, solves it and shares', async ({
  newVisitor,
  newPlayer,
}) => {
  const daily = await (await newPlayer()).api.puzzle.daily.query();
  const { seat, line } = solutionOf(daily);
  const page = await newVisitor({ permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto('/');
  await page.getByRole('link', { name: 'Solve today’s puzzle' }).click();
  await playLine(page, seat, [{ type: 'end' }]);
  await expect(said(page)).toContainText('Not this time');
  await press(page, 'Retry');
  await press(page, 'Hint');
  await expect(said(page)).toContainText('Look at');
  await playLine(page, seat, line);
  await expect(resultOf(page)).toContainText('1 day in a row');
  await resultOf(page).getByRole('button', { name: 'Share' }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Sorcery puzzle #${daily.number}\n🟥💡🟩\n${page.url()}`,
  );
  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Your tries' }).getByRole('listitem')).toHaveText([
    'A miss',
    'A hint',
    'Solved',
  ]);
  await page.getByRole('link', { name: 'More puzzles' }).click();
  await expect(said(page)).toContainText('not rated');
});

test('a rated try survives a reload and an outage, and the solution is played out', async ({ newPlayer }) => {
  const ada = await newPlayer();
  const { page } = ada;
  await page.goto('/puzzles');
  const { seat, line } = await shown(ada);
  await playLine(page, seat, line.slice(0, 1));
  await page.goto('/puzzles');
  await expect(tableOf(page)).toHaveAttribute('data-seq', '1');
  await page.context().setOffline(true);
  await playLine(page, seat, line.slice(1));
  await expect(said(page)).toContainText('The server did not answer');
  await page.context().setOffline(false);
  await press(page, 'Send again');
  await expect(resultOf(page)).toContainText(/Rating change \+\d+/);

  await resultOf(page).getByRole('button', { name: 'Next' }).click();
  const steps = (await shown(ada)).line.length;
  await press(page, 'Solution');
  await page.getByRole('button', { name: 'Show it' }).click();
  await expect(barOf(page)).toContainText(/Rating change −\d+/);
  await expect(said(page)).toContainText(`${steps} of ${steps}:`);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'over');
  await press(page, 'Retry');
  await expect(said(page)).toContainText('not rated');
});

/** A shared queue would pair these players with another test's. */
const onOwnSite = test.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async baseURL({}, provide) {
    const database = await emptyDatabase('embedded');
    const server = await serve(database.env);
    await provide(server.url);
    await server.stop();
    await database.drop();
  },
});

onOwnSite('a player solves puzzles in the queue, and is brought to the table', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  const { page } = ada;
  await page.goto('/play');
  await page.getByRole('button', { name: 'Play casual' }).click();
  await expect(page.getByText('Finding a casual opponent')).toBeVisible();
  await page.goto('/puzzles');
  await expect(barOf(page).getByRole('button', { name: 'Leave the queue' })).toBeVisible();
  const { seat, line } = await shown(ada);
  await playLine(page, seat, line.slice(0, 1));
  await ben.api.queue.join.mutate({ deckId: ben.deckId, mode: 'casual' });
  await expect(page).toHaveURL(/\/game\//);
  await ben.api.game.concede.mutate({ gameId: page.url().split('/').at(-1)! });
  await page.goto('/puzzles');
  await expect(tableOf(page)).toHaveAttribute('data-seq', '1');
});

test('a solved daily fits 320 px and says when its day is over, and a try outlasts its session', async ({
  newPlayer,
}) => {
  const player = await newPlayer('Ada', { viewport: { width: 320, height: 568 } });
  const { page, api } = player;
  const daily = await api.puzzle.daily.query();
  await api.puzzle.solve.mutate({ id: daily.id, commands: solutionOf(daily).line });
  await page.clock.install();
  await page.goto('/puzzles/daily');
  await expect(said(page)).toContainText('done for today');
  await expect(barOf(page).getByRole('button', { name: 'More' })).toBeInViewport({ ratio: 1 });

  // The server's answer as it will be tomorrow.
  await page.route(/puzzle\.daily/, async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/"(number|oldestOpen)":\d+/g, `"$1":${daily.number + 1}`);
    await route.fulfill({ response, body });
  });
  await page.clock.fastForward('06:00');
  await expect(barOf(page)).toContainText('day is over');
  await page.unrouteAll({ behavior: 'ignoreErrors' });

  // A socket that opened without the session would send the page to sign in at once.
  const connected = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await page.goto('/puzzles');
  const { seat } = await shown(player);
  await connected;
  await page.context().clearCookies();
  await playLine(page, seat, [{ type: 'end' }]);
  await expect(said(page)).toContainText('Sign in again, and this try still counts');
});
