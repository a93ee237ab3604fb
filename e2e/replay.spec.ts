import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { challengeGame, expect, playByApi, test } from './support';
import { fingerOn } from './support/pointer';
import { settle, tableOf } from './support/table';

const expectMove = (page: Page, move: number) => expect(tableOf(page)).toHaveAttribute('data-seq', String(move));
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const press = (page: Page, name: string) => button(page, name).click();
const logOf = (page: Page) => page.getByRole('region', { name: 'Game log' });
const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function drop(page: Page, text: string) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'game.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a finished game is found in the history, replayed, shared and exported', async ({ newPlayer, newVisitor }) => {
  const [ada, ben, cleo] = [await newPlayer('Ada'), await newPlayer('Ben'), await newPlayer('Cleo')];
  const game = await challengeGame(ada, ben);
  await playByApi(game);
  const other = await challengeGame(ada, cleo);
  await playByApi(other, 6);
  await cleo.api.game.concede.mutate({ gameId: other.gameId });
  const record = (await ada.api.replay.get.query({ gameId: game.gameId })).record!;
  const turnStarts = record.moves.flatMap(({ command }, i) => (command.type === 'end' ? [i + 1] : []));
  const { page } = ada;

  await test.step('filter the history', async () => {
    const rows = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
    await page.goto('/history');
    await expect(rows).toHaveCount(2);
    await expectAccessible(page);
    await page.getByLabel('Opponent').fill(ben.name);
    await expect(page).toHaveURL(/opponent=/);
    await page.reload();
    await expect(rows).toHaveText([new RegExp(ben.name)]);
    const csv = await (await page.request.get('/history/games.csv')).text();
    expect(csv.split('\r\n')[1]).toContain(`win,concession,${cleo.name}`);
    await rows.getByRole('link', { name: /replay$/ }).click();
  });

  await test.step('step both ways', async () => {
    await expectMove(page, 0);
    await press(page, 'Next move');
    await expectMove(page, 1);
    await page.keyboard.press('End');
    await expect(tableOf(page)).toHaveAttribute('data-phase', 'over');
    await page.keyboard.press('ArrowLeft');
    await expectMove(page, record.moves.length - 1);
    await logOf(page)
      .getByRole('button', { name: /Turn 3:/ })
      .click();
    await expectMove(page, turnStarts[1]);
    await press(page, 'Previous turn');
    await expectMove(page, turnStarts[0]);
    await page.keyboard.press('ArrowDown');
    await expectMove(page, turnStarts[1]);
    await press(page, 'Play');
    await expect
      .poll(async () => Number(await tableOf(page).getAttribute('data-seq')))
      .toBeGreaterThan(turnStarts[1] + 1);
    // Autoplay may be passing move 7 just now.
    await page.keyboard.press('Home');
    await expectMove(page, 0);
    await expect(page).not.toHaveURL(/move=/);
    await page.getByRole('slider', { name: 'Move' }).fill('7');
    await expect(page).toHaveURL(/move=7/);
  });

  const visitor = await newVisitor();
  await test.step('open the move’s link signed out', async () => {
    await visitor.goto(page.url());
    await expectMove(visitor, 7);
    await expect(visitor).toHaveTitle(`${record.players.join(' v ')} · Sorcery`);
    await expect(visitor.locator('meta[property="og:title"]')).toHaveAttribute('content', /move 7$/);
  });

  await test.step('round-trip an export', async () => {
    await press(page, 'Analyse');
    await expect(page.getByRole('link', { name: /^Copy deck/ })).toHaveCount(2);
    await settle(page);
    await expectAccessible(page);
    const save = async (from: Page) => {
      const [download] = await Promise.all([from.waitForEvent('download'), press(from, 'Download')]);
      return readFile(await download.path(), 'utf8');
    };
    const file = await save(page);

    await visitor.goto('/replay');
    await expect(async () => {
      await drop(visitor, file.slice(0, -100));
      await expect(visitor.getByRole('dialog')).toContainText('truncated', { timeout: 1000 });
    }).toPass();
    await drop(visitor, file);
    await expectMove(visitor, 0);
    await press(visitor, 'Analyse');
    expect(await save(visitor)).toBe(file);
    await press(visitor, 'Next move');
    await expect(visitor).toHaveURL(/move=1/);
    await visitor.reload();
    await expectMove(visitor, 1);
    await visitor.goBack();
    await expect(visitor.getByText('Drop a game here')).toBeVisible();
  });

  await test.step('go private', async () => {
    await ada.api.account.setPrivateHistory.mutate({ privateHistory: true });
    const response = await visitor.goto(`/replay/${game.gameId}`);
    expect(await response!.text()).not.toContain(ada.name);
    await expect(visitor).toHaveTitle(/Anonymous/);
    await visitor.goto(`/replay/${game.gameId}?review=1`);
    await expect(visitor.getByText(/^Anonymous’s deck is private.*guessed/)).toBeVisible();
  });
});

test('on a phone, history and a review come through a reload, Back, no network and a double tap', async ({
  newPlayer,
}) => {
  const ada = await newPlayer('Ada', { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });
  const wide = await newPlayer('W'.repeat(16));
  const game = await challengeGame(ada, wide);
  await playByApi(game, 12);
  await ada.api.game.concede.mutate({ gameId: game.gameId });
  const { gameId } = await ada.api.bot.start.mutate({ deckId: ada.deckId, level: 'novice' });
  await ada.api.game.concede.mutate({ gameId });
  const { page } = ada;
  const rows = page.getByRole('list', { name: 'Games' }).getByRole('listitem');
  const review = page.getByRole('region', { name: 'Review' });

  await page.goto('/history');
  await expect(rows).toHaveCount(2);
  await press(page, 'Filters');
  await page.getByLabel('Opponent').fill('Novice bot');
  await expect(rows).toHaveText([/Novice bot/]);
  await page.context().setOffline(true);
  await page.getByLabel('Opponent').fill('ww');
  await expect(page.getByText('There is no connection.')).toBeVisible();
  await page.context().setOffline(false);
  await expect(rows).toHaveText([/WWW/]);
  await rows.getByRole('link', { name: /replay$/ }).dblclick();
  await settle(page);

  const finger = await fingerOn(page);
  await finger.press(page.locator(':has(> input[aria-label=Move])'));
  await finger.slideTo(page.getByText('/ 13'));
  await finger.lift();
  await expectMove(page, 13);

  await press(page, 'Analyse');
  await page.getByRole('tab', { name: 'Review' }).click();
  await press(page, 'Previous move');
  await expect(page).toHaveURL(/move=12/);
  await page.reload();
  await expectMove(page, 12);
  // Once these are there, the review's worker has loaded, and needs the network no more.
  const shares = review.locator('figcaption').getByText('%');
  await expect(shares).toHaveCount(2);
  for (const share of await shares.all()) await expect(share).toBeInViewport({ ratio: 1 });
  const [table, sheet] = [await tableOf(page).boundingBox(), await page.getByRole('complementary').boundingBox()];
  expect(table!.y + table!.height).toBeLessThanOrEqual(sheet!.y + 1);

  await page.context().setOffline(true);
  await press(page, 'Previous move');
  await expect(page).toHaveURL(/move=11/);
  await page.context().setOffline(false);
  await button(page, 'Close the replay').dblclick();
  await expect(page).toHaveURL(/history\?opponent=ww$/);
  await expect(rows).toHaveText([/WWW/]);
  await page.goBack();
  await expectMove(page, 11);
  await expect(review).toBeVisible();
});
