import { expect, test } from '../support';

test('a pack is spent once and always seen, through a double tap, a reload, Back and a lost answer', async ({
  newPlayer,
}) => {
  const { page, api } = await newPlayer();
  const packsLeft = async () => (await api.collection.get.query()).packs;
  const open = page.getByRole('button', { name: /^Open a pack of/ }).first();
  const opening = page.getByRole('dialog', { name: 'Your pack' });
  async function cardsShown() {
    await expect(opening.locator('[data-turned=true]')).toHaveCount(5);
    return opening.locator('.card-name').allTextContents();
  }
  const packs = await packsLeft();
  await page.goto('/cards');
  await page
    .getByRole('link', { name: /^Packs/ })
    .first()
    .click();
  await open.dblclick();
  const cards = await cardsShown();

  await page.goBack();
  await expect(page).toHaveURL(/cards/);
  await page.goForward();
  expect(await cardsShown()).toEqual(cards);
  await page.reload();
  await opening.getByRole('button').last().dblclick({ delay: 40 });
  expect(await packsLeft()).toBe(packs - 1);
  await page.keyboard.press('Escape');
  await expect(opening).toBeHidden();

  await page.context().setOffline(true);
  await open.click();
  await expect(page.getByText(/^The server did not answer/)).toBeVisible();
  expect(await packsLeft()).toBe(packs - 1);
  await page.context().setOffline(false);

  await page.route('**/collection.openPack*', (route) => route.fetch().then(() => route.abort()));
  await open.click();
  await expect.poll(packsLeft).toBe(packs - 2);
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  expect(await cardsShown()).toHaveLength(5);
  expect(await packsLeft()).toBe(packs - 2);
});
