// Journeys through what the browser keeps: across tabs, devices, accounts and releases.
import type { Page } from '@playwright/test';
import { CURRENT_RULESET } from '@/engine';
import { VISITOR_ENCOUNTERS } from '@/engine/solo';
import type { Account } from '@/server/testing/client';
import { newMadeCard } from '@/server/testing/workshop';
import { expect, test } from '../support';
import { concede, playOneMove, settle, tableOf } from '../support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const nameField = (page: Page) => page.getByLabel('Name', { exact: true });
const namesOf = async ({ api }: Account) => (await api.workshop.cards.query()).map(({ card }) => card.name);

async function become(page: Page, { cookie }: Account) {
  const cookies = cookie.split('; ').map((each) => each.split('=') as [string, string]);
  await page.context().addCookies(cookies.map(([name, value]) => ({ name, value, url: new URL(page.url()).origin })));
}

test('an unsent card waits for its own account, and never overwrites newer work', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  const { page } = ada;
  await page.goto('/workshop');
  await page.getByRole('link', { name: 'New card' }).first().click();
  await nameField(page).fill('First');
  await expect.poll(() => namesOf(ada)).toEqual(['First']);
  await page.goBack();
  await page.getByRole('list', { name: 'Your cards' }).getByRole('link').click();

  await page.getByRole('link', { name: 'Share' }).click();
  await page.getByRole('link', { name: 'Edit' }).click();
  await nameField(page).fill('Second');
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Second');
  expect(await namesOf(ada)).toEqual(['Second']);

  await page.getByRole('link', { name: 'Edit' }).click();
  await nameField(page).waitFor();
  await page.route(/saveCard/, (route) => route.abort());
  await nameField(page).fill('Unsent');
  await expect(page.getByText('This browser keeps your')).toBeVisible();
  const editor = page.url();
  page.on('dialog', (dialog) => dialog.accept());

  await become(page, bea);
  await page.goto('/workshop');
  await page.unroute(/saveCard/);
  await page.reload();
  await expect(page.getByRole('link', { name: 'Make your first card' })).toBeVisible();

  const [{ card }] = await ada.api.workshop.cards.query();
  await ada.api.workshop.saveCard.mutate({ card: { ...card, name: 'Elsewhere' } });
  await become(page, ada);
  await page.goto(editor);
  await expect(page.getByText('changed somewhere else')).toBeVisible();
  await button(page, 'Save mine as a new card').click();
  await expect.poll(() => namesOf(ada)).toEqual(['Unsent', 'Elsewhere']);
  expect(await namesOf(bea)).toEqual([]);
});

test('what a guest left, under this release or the last, passes to their account', async ({ newPlayer }) => {
  const ada = await newPlayer();
  const { page, api } = ada;
  const { number } = await api.puzzle.daily.query();
  const game = { encounter: VISITOR_ENCOUNTERS[0]!.id, starter: CURRENT_RULESET.starters[0].id, seed: 1 };
  const deck = await api.deck.get.query({ id: ada.deckId });
  // These are the keys and the forms that the last release wrote, with no owner and no version of a card.
  const released = {
    'sorcery.workshop': [{ card: newMadeCard('Old Moth') }],
    'sorcery.puzzle-diary': { [number - 1]: ['win'] },
    'sorcery.campaign-game': { ...game, moves: [{ author: 0, command: { type: 'end' } }], over: false },
    'sorcery.campaign-wins': [{ ...game, commands: [], goalMet: false }],
    [`sorcery.deck-edits.${deck.id}`]: { name: 'Old edit', cards: deck.cards, version: deck.version },
  };
  await page.context().clearCookies();
  await page.goto('/workshop');
  await page.evaluate((kept) => {
    for (const [key, value] of Object.entries(kept)) localStorage.setItem(key, JSON.stringify(value));
  }, released);
  const file = { format: 'sorcery-cards', version: 1, name: 'Otters', cards: [newMadeCard('Otter')] };
  await page.reload();
  await expect(page.getByRole('list', { name: 'Your cards' })).toContainText('Old Moth');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'set.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(file)) });
  await expect(page.getByRole('list', { name: 'Your cards' })).toContainText('Otter');

  await become(page, ada);
  await page.route(/campaign\.claim/, (route) => route.abort());
  await page.goto('/campaign');
  await expect(page.getByText('has not reached your account yet')).toBeVisible();
  await page.unroute(/campaign\.claim/);
  await page.reload();
  await expect(page.getByText('1 campaign win could not be checked').first()).toBeVisible();
  await expect.poll(() => api.workshop.sets.query()).toMatchObject([{ name: 'Otters' }]);
  expect((await namesOf(ada)).sort()).toEqual(['Old Moth', 'Otter']);
  await expect.poll(async () => (await api.puzzle.daily.query()).record?.streak).toBe(1);
  await page.getByRole('link', { name: 'Resume the game' }).click();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  await expect(tableOf(page)).not.toHaveAttribute('data-seq', '0');
  await page.goto(`/decks/${deck.id}`);
  await expect.poll(async () => (await api.deck.get.query({ id: deck.id })).name).toBe('Old edit');

  await page.context().clearCookies();
  await page.goto('/campaign');
  await expect(button(page, 'Set out')).toBeVisible();
});

test('an older tab takes up a practice game, and does not overwrite it', async ({ newVisitor }) => {
  const older = await newVisitor();
  await older.goto('/practice');
  await settle(older);
  const newer = await older.context().newPage();
  await newer.goto('/practice');
  for (let turn = 0; turn < 2; turn++) {
    await playOneMove(newer, { passive: true });
    await settle(newer);
    await expect(tableOf(newer)).toHaveAttribute('data-phase', 'acting');
  }
  const seq = (await tableOf(newer).getAttribute('data-seq'))!;
  await newer.close();
  await playOneMove(older, { passive: true });
  await expect(older.getByText('This game has moved on in another tab.').first()).toBeVisible();
  await expect(tableOf(older)).toHaveAttribute('data-seq', seq);
});

test('a tab that shows a finished practice game does not replace the next one, begun in another', async ({
  newVisitor,
}) => {
  const first = await newVisitor();
  await first.goto('/practice');
  await settle(first);
  await concede(first);
  await expect(first).toHaveURL(/show=result/);
  const seed = () => first.evaluate(() => JSON.parse(localStorage.getItem('sorcery:practice')!).seed);
  const finished = await seed();
  const second = await first.context().newPage();
  await second.goto('/practice');
  await settle(second);
  // What one tab stores reaches another a little later.
  await expect.poll(seed).not.toBe(finished);
  const begun = await seed();
  await second.close();

  await button(first, 'Play again').click();
  await expect(first.getByText('You have a game under way in another tab.').first()).toBeVisible();
  await expect(tableOf(first)).toHaveAttribute('data-phase', 'acting');
  expect(await seed()).toBe(begun);
});
