import type { Page } from '@playwright/test';
import { CURRENT_RULESET } from '@/engine';
import { sorcery } from '@/server/testing/process';
import { challengeGame, expect, freshName, playByApi, type Player, signUpOnPage, test } from './support';
import { playOneMove, tableOf } from './support/table';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const cardsOn = (page: Page) => page.getByRole('list', { name: 'Cards', exact: true }).getByRole('listitem');
const deckPanel = (page: Page) => page.getByRole('region', { name: 'Your deck' });
const saved = (page: Page) => expect(deckPanel(page).getByText('Saved', { exact: true })).toBeVisible();

test('a new player opens packs, dissolves, crafts, builds a deck and plays it', async ({ newVisitor, newPlayer }) => {
  const page = await newVisitor();
  await page.goto('/sign-up?next=/packs');
  const name = freshName('Ada');
  await signUpOnPage(page, name);

  await button(page, 'Open a pack of The Long Vigil').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(5);
  await expect(page.getByText('New', { exact: true }).first()).toBeVisible();
  // Escape would close the toast of a first pack's achievement, if that had come.
  await confirm(page, 'Done');
  await expect(page.getByRole('dialog')).toBeHidden();
  // From inside the page, since the cards might finish turning before a slow machine has clicked.
  const skipped = page.waitForFunction(() => {
    const skip = [...document.querySelectorAll('button')].find(({ textContent }) => textContent === 'Skip');
    skip?.click();
    return Boolean(skip);
  });
  await button(page, 'Open all 4 as The Long Vigil').click();
  await skipped;
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(20);
  await confirm(page, 'Done');
  await expect(page.getByText('No packs to open')).toBeVisible();

  // Every pack has a rare or better, and four of those pay for a common.
  await page.getByRole('link', { name: 'Cards', exact: true }).click();
  await page.getByLabel('Set', { exact: true }).selectOption('vigil');
  await page.getByLabel('Ownership').selectOption('owned');
  await page.getByLabel('Order').selectOption('rarity');
  await expect(page).toHaveURL(/set=vigil&own=owned&sort=rarity/);
  await expect(page.getByText('Not owned')).toHaveCount(0);
  for (let dissolved = 0; dissolved < 4; dissolved++) {
    await cardsOn(page).first().click();
    await button(page, /^Dissolve .*#/)
      .first()
      .click();
    await confirm(page, 'Dissolve');
    await page
      .getByRole('listitem')
      .filter({ hasText: /^You gained \d+ dust/ })
      .getByLabel('Dismiss')
      .click();
    await page.goBack();
  }
  await page.goto('/cards/recharge');
  await button(page, /^Craft for/).click();
  await confirm(page, 'Craft');
  await expect(page.getByRole('list', { name: 'Your copies' })).toContainText(`Crafted by ${name}`);

  await page.goto('/decks');
  await button(page, 'New deck').click();
  await page.getByLabel('Deck name').fill('<i>Sparks</i>');
  await page.getByLabel('Search cards').fill('recharge');
  await button(page, /^Add Recharge/).press('Enter');
  await button(page, /^Add Recharge/).press('Enter');
  await expect(deckPanel(page)).toContainText('Add 18 cards: a deck has 20. You lack 1 card.');
  await button(page, /^Add Recharge/).press('Backspace');
  await button(page, 'Fill from my collection').click();
  await expect(deckPanel(page)).toContainText('Ready to play');
  await saved(page);

  await page.goto('/cards/recharge');
  await button(page, /^Dissolve .*#/).click();
  await expect(page.getByRole('dialog')).toContainText('This leaves “<i>Sparks</i>” short of cards.');

  const friend = await newPlayer('Bo');
  const { id } = await friend.api.challenge.create.mutate({ deckId: friend.deckId, to: name });
  await page.goto(`/challenge/${id}`);
  await page.getByLabel('Your deck').selectOption({ label: '<i>Sparks</i>' });
  // A challenge waits for its sender, who counts as present after this call.
  await friend.api.queue.status.query();
  await button(page, /^Accept/).click();
  await expect(tableOf(page)).toBeVisible();
  const gameId = (await friend.api.queue.status.query()).gameId!;
  const { seq, legal } = await friend.api.game.get.query({ gameId });
  if (legal.length > 0) await friend.api.game.submit.mutate({ gameId, seq, command: { type: 'end' } });
  await expect.poll(() => playOneMove(page)).toBe(true);
  const mine = await page.request.get(`/api/trpc/game.get?input=${JSON.stringify({ gameId })}`);
  expect(await mine.text()).toContain('"recharge"');
});

test('two players trade, by way of a counter-offer', async ({ newPlayer }) => {
  const [ada, bo] = await Promise.all([newPlayer('Ada'), newPlayer('Bo')]);
  await ada.page.goto('/trades');
  await expect(ada.page.getByText('3 games to go')).toBeVisible();
  for (let game = 0; game < 3; game++) await playByApi(await challengeGame(ada, bo));

  async function tradablePack({ name, api }: Player) {
    await sorcery(['grant-packs', name, '1'], { SORCERY_DATA_DIR: process.env.TEST_SITE_DATA_DIR! });
    const { cards } = await api.collection.openPack.mutate({ requestId: crypto.randomUUID(), count: 6 });
    return cards.filter(({ bound }) => !bound);
  }
  const [hers, his] = await Promise.all([tradablePack(ada), tradablePack(bo)]);
  const choose = (page: Page, list: string, { name, serial }: (typeof hers)[number]) =>
    page
      .getByRole('list', { name: list })
      .getByRole('button', { name: new RegExp(`^${name} .*#${serial}$`) })
      .first()
      .click();
  async function send(page: Page) {
    await button(page, 'Review the offer').click();
    await confirm(page, 'Send the offer');
    await expect(button(page, 'Withdraw')).toBeVisible();
  }

  await Promise.all([ada.page.goto('/trades'), bo.page.goto('/rules')]);
  await ada.page.getByLabel('Trade with').fill(bo.name);
  await button(ada.page, 'Make an offer').click();
  await choose(ada.page, 'You give', hers[0]!);
  await choose(ada.page, `${bo.name} gives`, his[4]!);
  await send(ada.page);

  await button(bo.page, 'Inbox, 1 waiting').click();
  await bo.page.getByRole('menuitem', { name: ada.name }).click();
  await bo.page.getByRole('link', { name: 'Counter' }).click();
  await choose(bo.page, `${ada.name} gives`, hers[4]!);
  await send(bo.page);

  await button(ada.page, 'Accept').click();
  await confirm(ada.page, 'Trade');
  for (const { page } of [ada, bo]) await expect(page.getByText('Accepted', { exact: true })).toBeVisible();
  await bo.page.goto(`/cards/${hers[4]!.card}`);
  await expect(bo.page.getByRole('list', { name: 'Your copies' })).toContainText(`Opened by ${ada.name}`);
});

test('a second tab cannot overwrite a deck unseen', async ({ newPlayer }) => {
  const { page, api, deckId } = await newPlayer();
  await page.goto(`/decks/${deckId}`);
  await saved(page);
  await api.deck.save.mutate({ id: deckId, version: 1, name: 'Other tab', cards: ['haste'] });
  await page.getByLabel('Deck name').fill('This tab');
  await button(page, 'Load the other version').click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Other tab');
  await expect(deckPanel(page)).toContainText('1 / 20');
});

test('a deck file imports with its problems by line, and its link opens for a guest', async ({
  newPlayer,
  newVisitor,
}) => {
  const { page } = await newPlayer();
  await page.goto('/decks');
  await expect(page.getByRole('list', { name: 'Your decks' })).toBeVisible();
  await button(page, 'Import').click();
  const buffer = Buffer.from('\uFEFF2 Haste\r\nBlizard\r\nStandstill\r\n', 'utf16le');
  await page.locator('input[type=file]').setInputFiles({ name: 'Odd.deck', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/Line 2.*Blizzard/);
  await button(page, 'Import 3 cards').click();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text', { exact: true })).toHaveValue('# Odd\nHaste\nHaste\nStandstill\n');

  const guest = await newVisitor();
  await guest.goto(await page.getByLabel('Link', { exact: true }).inputValue());
  await expect(guest.getByRole('heading', { name: 'Odd' })).toBeVisible();
  await expect(cardsOn(guest)).toHaveCount(2);
});

test('the catalogue is public, and keeps its search in the address', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/cards');
  await expect(cardsOn(page)).toHaveCount(CURRENT_RULESET.cards.length);
  await page.getByLabel('Set').selectOption('classic');
  await page.getByLabel('Search cards').fill('summon air');
  await expect(page).toHaveURL(/set=classic&q=summon\+air/);
  await page.reload();
  await expect(cardsOn(page)).toHaveText([/Apprentice Summoner/, /Master Summoner/]);
  const picture = cardsOn(page).locator('img').first();
  await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(500);

  // Once it has started, the router must not write the address: it would do so late, and undo the next change.
  await expect(page.getByLabel('Search cards')).toBeEnabled();
  const writes = await page.evaluateHandle(() => {
    const queries: string[] = [];
    navigation.addEventListener('currententrychange', () => queries.push(location.search));
    return queries;
  });
  await page.getByLabel('Search cards').fill('master');
  await expect(cardsOn(page)).toHaveText([/Master Summoner/]);
  await page.getByRole('link', { name: 'Cards', exact: true }).click();
  await expect(cardsOn(page)).toHaveCount(CURRENT_RULESET.cards.length);
  expect((await writes.jsonValue()).filter(Boolean)).toEqual(['?set=classic&q=master']);
});
