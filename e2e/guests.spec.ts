import { expect, freshName, signUpOnPage, test } from './support';
import { concede, playOneMove, resultOf, tableOf } from './support/table';

test('a friend is at the table one tap from a link, and signs up without losing the game', async ({
  newPlayer,
  newVisitor,
}) => {
  const host = await newPlayer();
  await host.page.goto('/play');
  const { id } = await host.api.challenge.create.mutate({ deckId: host.deckId, clock: null });
  const page = await newVisitor();
  await page.goto(`/challenge/${id}`);
  await page.getByRole('button', { name: 'Play as a guest' }).click();
  await expect(host.page.getByRole('button', { name: /^\[Guest\] .*20 life/ })).toBeVisible();
  await expect(tableOf(page)).toBeVisible();
  const game = page.url();
  await expect
    .poll(async () => (await playOneMove(host.page, { passive: true }), playOneMove(page, { passive: true })))
    .toBe(true);

  await page.goto('/sign-in');
  await expect(page.getByRole('link', { name: 'Finish your game first' })).toBeVisible();
  await page.goto(game);
  await page.getByRole('button', { name: 'Game menu' }).click();
  await page.getByRole('menuitem', { name: 'Sign up, and keep this game' }).click();
  const name = freshName();
  await signUpOnPage(page, name);
  await expect(page).toHaveURL(game);
  await concede(page);
  await expect(resultOf(host.page)).toHaveAccessibleName('Victory');
  expect((await host.api.history.list.query({ player: name })).games).toMatchObject([{ result: 'loss' }]);
});

test('a visitor plays the first rival from the lobby, and enters an event, as one guest', async ({
  newPlayer,
  newVisitor,
}) => {
  const { id } = await (await newPlayer()).api.event.create.mutate({ name: 'Open night', listed: false });
  const page = await newVisitor();
  await page.goto(`/events/${id}`);
  await page.getByRole('button', { name: 'Enter as a guest' }).click();
  await expect(page.getByRole('button', { name: 'Leave the event' })).toBeVisible();

  await page.goto('/ladder');
  await page.getByRole('button', { name: 'Play this rival' }).click();
  await expect(page.getByRole('button', { name: /^Tib the Sweep, / })).toBeVisible();
  await concede(page);
  await expect(resultOf(page).getByRole('link', { name: 'Sign up' })).toBeVisible();
  await page.goto('/history');
  await expect(page.getByText('Tib the Sweep', { exact: true })).toBeVisible();

  await page.getByRole('button', { name: /^Account: \[Guest\]/ }).click();
  await page.getByRole('menuitem', { name: 'Leave' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expect(page.getByRole('link', { name: 'Sign in' })).toBeVisible();
});
