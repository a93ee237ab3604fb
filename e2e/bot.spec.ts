import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { concede, playOneMove, resultOf, tableOf } from './support/table';

const seqOf = async (page: Page) => Number(await tableOf(page).getAttribute('data-seq'));

/** Ends the player's turn, and waits for the bot to play its own. */
async function passToTheBot(page: Page) {
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  const before = await seqOf(page);
  await playOneMove(page, { passive: true });
  await expect.poll(() => seqOf(page)).toBeGreaterThan(before + 1);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
}

test('a guest plays a bot one click from the landing page, and a reload loses nothing', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/');
  await page.locator('main a[href^="/practice"]').first().click();
  await expect(page.getByRole('button', { name: /^Novice bot, 20 life/ })).toBeVisible();
  await passToTheBot(page);
  expect(page.workers()).toHaveLength(1);

  const seq = await seqOf(page);
  await page.reload();
  await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq));

  await concede(page);
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');
  await page.getByRole('button', { name: 'Change level or deck' }).click();
  await page.getByRole('radio', { name: 'Master' }).check();
  await page.getByRole('button', { name: 'Deal' }).click();
  await expect(page.getByRole('button', { name: /^Master bot, 20 life/ })).toBeVisible();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  expect(await seqOf(page)).toBeGreaterThan(0);
});

test('a player starts a stored game against the master from the lobby', async ({ newPlayer }) => {
  const { page, api } = await newPlayer();
  await page.goto('/play');
  await page.getByRole('radio', { name: 'Master' }).check();
  await page.getByRole('button', { name: 'Play the bot' }).click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.getByRole('button', { name: /^Master bot, / })).toBeVisible();
  await passToTheBot(page);
  await concede(page);
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');
  expect((await api.history.list.query({})).games).toMatchObject([{ mode: 'bot' }]);
});
