import { changesIn, CURRENT_RULESET } from '@/engine';
import { httpClient, signIn } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve, sorcery } from '@/server/testing/process';
import { expect, freshName, PASSWORD, signUpOnPage, test } from '../support';

test('a returning player sees what changed once, and their refunds; a new one never does', async ({ newVisitor }) => {
  const database = await emptyDatabase('embedded');
  await sorcery(['restore', 'server/testing/releases/fixtures/0.1.0/site.backup'], database.env);
  const server = await serve(database.env);
  try {
    const page = await newVisitor({ baseURL: server.url });
    await page.route('**/art/**', (route) => route.abort());
    await page.goto('/sign-in?next=/decks');
    await page.getByLabel('Name').fill('Keeper');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page.getByRole('heading', { name: 'What changed' })).toBeVisible();
    await expect(page.getByRole('link', { name: /^Before: / })).toHaveCount(changesIn(CURRENT_RULESET).length);
    await page.getByRole('link', { name: 'Continue' }).first().click();
    await expect(page.getByRole('list', { name: 'Your decks' })).toContainText(`edition ${CURRENT_RULESET.version}`);
    await page.goto('/play');
    await expect(page).toHaveURL(`${server.url}/play`);

    const { collection } = httpClient(server.url, await signIn(server.url, 'Keeper'));
    const piles = await Promise.all(CURRENT_RULESET.weakened.map((card) => collection.copies.query({ card })));
    const { card, serial, worth } = piles.flat().find(({ refunded, finish }) => refunded && finish === 'normal')!;
    await page.goto(`/cards/${card}`);
    await expect(page.getByText(`its full crafting cost, ${worth} dust`).first()).toBeVisible();
    await page.getByRole('button', { name: `Dissolve #${serial}`, exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText(`You gain ${worth} dust, with the full crafting cost`);

    const newcomer = await newVisitor({ baseURL: server.url });
    await newcomer.goto('/sign-up');
    await signUpOnPage(newcomer, freshName('Ada'));
    await expect(newcomer).toHaveURL(`${server.url}/play`);
  } finally {
    await server.stop();
    await database.drop();
  }
});
