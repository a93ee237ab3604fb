import type { Page } from '@playwright/test';
import { challengeGame, expect, test } from '../support';
import { resultOf, tableOf } from '../support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const toastOf = (page: Page) => page.getByRole('region', { name: /Notifications/ });

test('queueing through no network, a double tap, a reload, Back and an edit to the deck', async ({ newPlayer }) => {
  const { page, api, deckId } = await newPlayer();
  const state = async () => (await api.queue.status.query()).state;
  await page.goto('/play');
  await expect(button(page, 'Play ranked')).toBeEnabled();

  await page.context().setOffline(true);
  await button(page, 'Play ranked').click();
  await expect(page.getByText('you are not in the queue')).toBeVisible();
  await page.context().setOffline(false);
  // A request that had been held back would set out before this one.
  await page.evaluate(() => fetch('/rules'));
  expect(await state()).toBe('idle');

  await button(page, 'Play ranked').dblclick();
  await expect(page.getByText('Finding a ranked opponent')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Finding a ranked opponent')).toBeVisible();

  await page.goto(`/decks/${deckId}`);
  await expect(page.getByText('This deck is in the ranked queue')).toBeVisible();
  await page.getByRole('region', { name: 'Your deck' }).getByRole('listitem').getByRole('button').first().click();
  await expect(toastOf(page)).toContainText(/You left the ranked queue, because .* is not ready\. Add 1 card/);
  await page.goBack();
  await expect(button(page, 'Play ranked')).toBeDisabled();

  await button(page, 'Inbox, 1 unread').click();
  await expect(page.getByRole('menuitem', { name: /^New: You left the ranked queue/ })).toBeVisible();
  await expect(button(page, 'Inbox')).toBeVisible();
  await page.reload();
  await button(page, 'Inbox').click();
  await expect(page.getByRole('menuitem', { name: /^You left the ranked queue/ })).toBeVisible();
});

test('a Classic challenge waits for its sender, through a double tap, a reload, no network and Back', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  for (const { api, deckId } of [ada, ben]) await api.deck.delete.mutate({ id: deckId });
  await ada.page.goto('/play');
  await button(ada.page, 'Challenge a friend').click();
  await ada.page.getByRole('radio', { name: 'Classic' }).check();
  const dialog = ada.page.getByRole('dialog');
  await button(ada.page, 'Default').dblclick();
  await expect(dialog.getByRole('option', { name: 'Default', selected: true })).toBeAttached();
  await button(ada.page, 'Create challenge').dblclick();
  await expect(button(ada.page, 'Copy the link')).toBeVisible();
  expect(await ada.api.challenge.mine.query()).toMatchObject([{ format: 'classic' }]);
  expect(await ada.api.deck.list.query()).toHaveLength(1);
  const link = ada.page.url();
  await ada.page.goto('about:blank');

  const { page } = ben;
  const waiting = page.getByText(`${ada.name} is away`);
  await page.goto(link);
  await expect(page.getByText('The original game')).toBeVisible();
  await expect(button(page, 'Best classic')).toBeVisible();
  await button(page, 'Best classic').click();
  await button(page, 'Accept').dblclick();
  await expect(waiting).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  await page.context().setOffline(true);
  await page.waitForEvent('requestfailed', (request) => request.url().includes('challenge.meet'));
  await page.context().setOffline(false);

  await ada.page.goto('/rules');
  for (const each of [ada, ben]) await expect(tableOf(each.page)).toBeVisible();
  await page.goBack();
  await expect(page.getByText('This challenge was accepted')).toBeVisible();
});

test('the result screen says that a rematch was declined, and that the opponent has left', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  const { gameId } = await challengeGame(ada, ben);
  for (const { page } of [ada, ben]) await page.goto(`/game/${gameId}`);
  await ada.api.game.concede.mutate({ gameId });

  await button(ada.page, 'Rematch').dblclick();
  await expect(button(ada.page, 'Rematch offered')).toBeVisible();
  await expect(button(ben.page, 'Decline')).toBeVisible();
  await button(ben.page, 'Decline').click();
  await expect(resultOf(ada.page)).toContainText(`${ben.name} declined the rematch.`);
  await ben.page.close();
  await expect(resultOf(ada.page)).toContainText(`${ben.name} declined the rematch, and has left.`);
});
