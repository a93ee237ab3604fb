import type { Page } from '@playwright/test';
import { readCardFile } from '@/engine/made/read';
import { expect, test } from './support';
import { settle, tableOf } from './support/table';

const NAME = '<b>Moth</b> & Co';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function makeCard(page: Page) {
  await page.goto('/workshop');
  await page.getByRole('link', { name: 'New card' }).click();
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await page.getByRole('spinbutton', { name: 'Cost' }).fill('0');
  await page.getByRole('spinbutton', { name: 'Attack' }).fill('9');
  await button(page, 'Add ability').click();
  await expect(page.locator('[data-portrayed]')).toContainText('Arrival: Deal 2 damage to an enemy minion.');
}

async function savedAs(page: Page, item: RegExp) {
  await button(page, 'Save as').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: item }).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

async function playIt(page: Page) {
  await tableOf(page).getByRole('button', { name: NAME }).first().click();
  await button(page, `Play ${NAME}`).click();
}

test('a visitor makes a card, keeps it, has it weighed and tries it', async ({ newVisitor }) => {
  const page = await newVisitor();
  await makeCard(page);
  await page.reload();
  await expect(page.locator('[data-portrayed]')).toContainText(NAME);
  expect(readCardFile(await savedAs(page, /JSON/))).toMatchObject({ cards: [{ name: NAME, cost: 0, attack: 9 }] });
  expect((await savedAs(page, /PNG/)).readUInt32BE(16), 'the picture’s width').toBeGreaterThan(990);

  await button(page, 'Weigh it').click();
  await expect(page.getByText('Too strong', { exact: true })).toBeVisible({ timeout: 120_000 });
  await button(page, 'Stop').click();
  await button(page, 'Watch it at its best').click();
  await expect(tableOf(page)).toContainText('With your card');
  await page.goBack();

  await button(page, 'Try it').click();
  await settle(page);
  await playIt(page);
  await expect(page.getByRole('region', { name: 'Game log' })).toContainText(NAME);
});

test('a player makes a card, and plays it against another', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  await makeCard(ada.page);
  await expect(ada.page.getByText('Saved', { exact: true })).toBeVisible();
  await ada.page.goto('/workshop?tab=sets');
  await button(ada.page, 'New set').click();
  await ada.page.getByLabel('Name').fill('Moths');
  await ada.page.getByLabel(NAME).check();
  await button(ada.page, 'Save the set').click();
  await ada.page.getByRole('link', { name: 'Open', exact: true }).click();
  await button(ada.page, 'Challenge with it').click();
  await button(ada.page, `Add ${NAME}`).click();
  await button(ada.page, 'Create challenge').click();
  await ada.page.waitForURL(/challenge/);

  await bea.page.goto(ada.page.url());
  await expect(bea.page.getByRole('list', { name: 'Moths' })).toContainText(NAME);
  await button(bea.page, 'Accept').click();
  await ada.page.waitForURL(/game/);

  // Both pass, and Ada tucks a card each turn, until she has drawn hers.
  const gameId = ada.page.url().split('/').at(-1)!;
  for (;;) {
    const { seq, legal, view, seat } = await ada.api.game.get.query({ gameId });
    const hand = view.players[seat!].hand!;
    if (hand.some(({ card }) => card.startsWith('made-')) && legal.some(({ type }) => type === 'end')) break;
    const mover = legal.length > 0 ? ada : bea;
    const moves = (await mover.api.game.get.query({ gameId })).legal;
    const command = moves.findLast((move) => move.type === 'end' && (mover === ada || move.tuck === undefined))!;
    await mover.api.game.submit.mutate({ gameId, seq, command });
  }
  await ada.page.reload();
  await settle(ada.page);
  await playIt(ada.page);
  await expect(tableOf(bea.page).getByRole('button', { name: NAME }).first()).toBeVisible();
});
