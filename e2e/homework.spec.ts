import { CURRENT_RULESET } from '@/engine';
import { challengeGame, expect, freshName, playByApi, test } from './support';
import { concede, resultOf, tableOf } from './support/table';

/** A newcomer's deck, with four cards that need a ritual and have none. */
const SPOILT = CURRENT_RULESET.starters[0].cards.map(
  (card) => ({ 'hearth-bolt': 'recharge', 'spark-juggler': 'spill-the-wax' })[card] ?? card,
);

test('a player tests a deck, takes a swap and publishes it; another finds it and plays against it', async ({
  newPlayer,
}) => {
  const { page, api } = await newPlayer();
  const name = freshName('Brew');
  const cards = SPOILT;
  const { id } = await api.deck.create.mutate({ name, cards });
  await page.goto(`/decks/${id}`);
  await page.getByRole('button', { name: 'Test this deck' }).click();
  await expect(page.getByRole('list', { name: 'Weakest cards' })).toContainText(/Recharge|Spill the Wax/, {
    timeout: 120_000,
  });
  await expect(page.getByRole('list', { name: 'Match-ups' }).getByRole('listitem')).toHaveCount(10);
  const swap = page.getByRole('button', { name: 'Make this swap' }).first();
  await swap.waitFor({ timeout: 180_000 });
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Test this deck' }).click();
  await expect(page.getByRole('button', { name: 'Test again' })).toBeVisible();
  await swap.click();
  await expect(page.getByRole('dialog')).toContainText('before your swaps');
  await page.getByRole('button', { name: 'Test again' }).click();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await api.deck.get.query({ id })).cards).not.toEqual(cards);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: 'More for this deck' }).click();
  await page.getByRole('menuitem', { name: 'Publish' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('button', { name: 'Withdraw' })).toBeVisible();

  const { page: other } = await newPlayer('Bo');
  await other.goto('/decks');
  await other.context().setOffline(true);
  await other.getByLabel('School').selectOption('ember');
  await expect(other.getByText('The server did not answer')).toBeVisible();
  await other.context().setOffline(false);
  await other.getByRole('link', { name }).click();
  await other.getByRole('button', { name: 'Play against it' }).click();
  await other.getByRole('button', { name: 'Play the bot' }).click();
  await expect(other.getByRole('button', { name: /^Greedy bot, .*life/ })).toBeVisible();
  await concede(other);
  await expect(resultOf(other)).toBeVisible();
});

test('on a phone, a player reads their hand, sees what was shown, and meets the deck that beat them', async ({
  newPlayer,
}) => {
  const phone = { viewport: { width: 390, height: 844 } };
  const game = await challengeGame(await newPlayer('Ada', phone), await newPlayer('Bo', phone));
  await playByApi(game, 14);
  const [{ page, api }, opponent] = game.seats;
  await opponent.api.account.setPrivateHistory.mutate({ privateHistory: true });
  await page.goto(`/game/${game.gameId}`);
  const { view } = await api.game.get.query({ gameId: game.gameId });
  await page.getByRole('button', { name: 'Read your hand' }).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(view.players[0].handSize);
  await page.keyboard.press('Escape');
  await tableOf(page).locator('[data-spot="deck:1"]').click();
  await expect(page.getByRole('dialog')).toContainText('has shown');
  await page.keyboard.press('Escape');

  await concede(page);
  await resultOf(page).getByRole('button', { name: 'Practise against their deck' }).click();
  await expect(page.getByRole('dialog')).toContainText('Its owner is private.');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'A guess at their deck' })).toBeVisible();
});
