import type { Page } from '@playwright/test';
import { expect, test } from './support';
import { concede, playOneMove, resultOf, settle, tableOf } from './support/table';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const seqOf = async (page: Page) => Number(await tableOf(page).getAttribute('data-seq'));
const expectSeq = (page: Page, seq: number) => expect(tableOf(page)).toHaveAttribute('data-seq', String(seq));
const reviewOf = (page: Page) => page.getByRole('region', { name: 'Review' });

/** Ends the turn, waits for the bot's, and gives the length of the log. */
async function pass(page: Page) {
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  const before = await seqOf(page);
  await playOneMove(page, { passive: true });
  await expect.poll(() => seqOf(page)).toBeGreaterThan(before + 1);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  return seqOf(page);
}

test('a finished practice game, its review and a game played on survive a reload and Back', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/practice');
  await pass(page);
  await concede(page);
  await expect(page).toHaveURL(/show=result/);
  await page.reload();
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');

  await button(page, 'Review').dblclick();
  await expect(page).toHaveURL(/review=1/);
  await page.reload();
  await expect(reviewOf(page)).toBeVisible();
  await button(page, 'Play from here').click();
  await expect(page).toHaveURL(/play=1/);
  const seq = await pass(page);
  await page.reload();
  await expect(button(page, /^Master bot, /)).toBeVisible();
  await expectSeq(page, seq);

  await page.goBack();
  await button(page, 'Return to your game from turn 1').click();
  await expectSeq(page, seq);
  await expect(page).toHaveURL(/play=1/);
  await page.goBack();
  await expect(reviewOf(page)).toBeVisible();
  await page.goBack();
  await page.getByRole('link', { name: 'Make a free account' }).click();
  await expect(page).toHaveURL(/sign-up/);
  await page.goBack();
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');

  await page.goto('/practice');
  await expectSeq(page, 0);
});

test('a link to another level asks before it replaces a game', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/practice');
  const seq = await pass(page);
  await page.goto('/practice?level=master');
  await button(page, 'Keep playing').click();
  await expect(page).toHaveURL(/practice$/);
  await expectSeq(page, seq);

  await page.goto('/practice?level=master');
  await button(page, 'Play the Master bot').dblclick();
  await expect(page).toHaveURL(/practice$/);
  await page.reload();
  await expect(button(page, /^Master bot, /)).toBeVisible();
});

test('practice has the classic format, a hint that may be ignored, and take-backs', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  await page.goto('/practice');
  await button(page, 'Game menu').click();
  await page.getByRole('menuitem', { name: 'New game' }).click();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await button(page, 'Deal').click();
  await expect.poll(() => seqOf(page)).toBeGreaterThan(0);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  await expect(button(page, 'Take back')).toBeDisabled();
  const start = await seqOf(page);

  await settle(page);
  await button(page, 'Hint').click();
  await expect(page.getByText(/^Hint: /)).toBeVisible();
  await page.keyboard.press('e');
  await expect.poll(() => seqOf(page)).toBeGreaterThan(start + 1);
  await expect(page.getByText(/^Hint: /)).toBeHidden();

  await button(page, 'Take back').click();
  await expectSeq(page, start);
  await page.reload();
  await expectSeq(page, start);
  const { setup } = JSON.parse((await page.evaluate(() => localStorage.getItem('sorcery:practice')))!);
  expect(setup.rulesVersion).toBe(1);

  await expect(page.getByText('Practice is not kept in History.')).toBeVisible();
  await page.getByRole('link', { name: 'Play a bot game that is kept' }).click();
  await expect(page.getByRole('dialog', { name: 'Play a bot' })).toBeVisible();
});

test('with no network, practice says what it cannot load and loses nothing', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/practice');
  await settle(page);
  await page.context().setOffline(true);
  await playOneMove(page, { passive: true });
  await expect(page.getByText('The bot could not be started.')).toBeVisible();
  await page.context().setOffline(false);
  await button(page, 'Try again').click();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');

  await page.context().setOffline(true);
  await pass(page);
  await concede(page);
  await button(page, 'Review').click();
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await expect(page).toHaveURL(/review=1/);
  await page.context().setOffline(false);
  await button(page, 'Try again').click();
  await expect(reviewOf(page)).toBeVisible();
});

test('the tutorial goes on after a reload, Back, no network and a double tap', async ({ newVisitor }) => {
  const page = await newVisitor();
  const expectLesson = (step: number) =>
    expect(page.getByRole('region', { name: 'Lesson' })).toContainText(new RegExp(`^${step} of `));
  /** Until the lesson asks for the end of the turn, does the one thing that it allows. */
  async function learn() {
    for (let step = 1; ; step++) {
      await expectLesson(step);
      await settle(page);
      if (await page.getByText('Press End turn').isVisible()) return step;
      for (const key of ['n', 'Enter', 'Enter']) await page.keyboard.press(key);
    }
  }
  await page.goto('/tutorial');
  await settle(page);
  await page.context().setOffline(true);
  const step = await learn();
  await tableOf(page).locator('[data-spot=end]').dblclick();
  await expectLesson(step + 1);
  await page.context().setOffline(false);
  await page.reload();
  await expectLesson(step + 1);

  await button(page, 'Game menu').click();
  await page.getByRole('menuitem', { name: 'Home' }).click();
  await expect(tableOf(page)).toBeHidden();
  await page.goBack();
  await expectLesson(step + 1);
  await button(page, 'Game menu').click();
  await page.getByRole('menuitem', { name: 'Start again' }).click();
  await expectLesson(1);
  await page.reload();
  await settle(page);
  await expectLesson(1);
});
