// Signing up, in and out, settings and the deck builder, through a reload, Back, no network and a double tap.
import type { Page } from '@playwright/test';
import { CURRENT_RULESET } from '@/engine';
import { httpClient, newAccount } from '@/server/testing/client';
import { expect, freshName, PASSWORD, test } from '../support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const problem = (page: Page) => page.locator('form').getByRole('alert');
const deckPanel = (page: Page) => page.getByRole('region', { name: 'Your deck' });
const saved = (page: Page) => expect(deckPanel(page).getByText('Saved', { exact: true })).toBeVisible();
const clickOutside = (page: Page) => page.mouse.click(4, 300);

async function fill(page: Page, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
}

/** The next such call is carried out, and its answer never arrives. */
function loseAnswer(page: Page, procedure: string) {
  return page.route(`**/api/trpc/${procedure}*`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

async function signOut(page: Page) {
  await button(page, /^Account: /).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
}

test('a sign-up and a recovery whose answers are lost end signed in, with a code that works', async ({
  newVisitor,
}) => {
  const page = await newVisitor();
  const name = `${freshName('Ada')}.rsc`;
  await page.goto('/sign-up');
  await fill(page, { Name: name, Password: PASSWORD });
  await expect(button(page, 'Create account')).toBeEnabled();
  await page.context().setOffline(true);
  await button(page, 'Create account').click();
  await expect(problem(page)).toContainText('did not answer');
  await page.context().setOffline(false);

  await loseAnswer(page, 'account.signUp');
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().includes('signUp')),
    button(page, 'Create account').click(),
  ]);
  await page.reload();
  await fill(page, { Name: name, Password: PASSWORD });
  await button(page, 'Create account').dblclick();
  const code = await page.locator('code').innerText();
  await expect(button(page, `Account: ${name}`)).toBeVisible();
  await page.reload();
  await expect(page.locator('code')).toHaveText(code);

  await button(page, `Account: ${name}`).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('heading', { name })).toBeVisible();
  await page.goBack();
  await expect(page.locator('code')).toHaveText(code);
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL('/play');
  await page.goto('/recovery-code');
  await expect(page.getByText('If you did not keep yours')).toBeVisible();

  const other = await newVisitor();
  await other.goto('/recover');
  await fill(other, { Name: name, 'Recovery code': code, 'New password': 'a new password' });
  await loseAnswer(other, 'account.recover');
  await button(other, 'Set new password').click();
  await expect(problem(other)).toContainText('did not answer');
  await button(other, 'Set new password').click();
  await expect(other.locator('code')).not.toHaveText(code);
  await expect(button(other, `Account: ${name}`)).toBeVisible();
});

test('a new code is shown though signing in fails', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.route('**/api/auth/**', (route) => route.abort());
  await page.goto('/sign-up');
  await fill(page, { Name: freshName('Ada'), Password: PASSWORD });
  await button(page, 'Create account').click();
  await expect(page.getByRole('heading', { name: 'Your recovery code' })).toBeVisible();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(page).toHaveURL(/\/sign-in/);
});

test('signing in and out say when they fail, and a sign-out ends every copy of that session', async ({
  newVisitor,
  baseURL,
}) => {
  const elsewhere = await newAccount(baseURL!);
  const page = await newVisitor();
  const breakCsrf = () => page.route('**/api/auth/csrf', (route) => route.fulfill({ json: {} }), { times: 1 });
  await page.goto('/sign-in?next=/decks');
  await fill(page, { Name: elsewhere.name, Password: PASSWORD });
  await breakCsrf();
  await button(page, 'Sign in').click();
  await expect(problem(page)).toContainText('could not check this page');
  await button(page, 'Sign in').dblclick();
  await page.getByRole('list', { name: 'Your decks' }).getByRole('link').click();
  await saved(page);

  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  const renew = () => fetch(`${baseURL}/api/auth/session`, { headers: { cookie } });
  const renewed = (await renew()).headers.getSetCookie().find((each) => each.includes('session-token'))!;
  const copies = [cookie, renewed.split(';')[0]].map((each) => httpClient(baseURL!, each));

  await breakCsrf();
  await signOut(page);
  await expect(page.getByText(/^Could not sign you out. The server could not check/).first()).toBeVisible();
  await page.context().setOffline(true);
  await signOut(page);
  await expect(page.getByText(/^Could not sign you out. The server did not answer/).first()).toBeVisible();
  await page.context().setOffline(false);
  for (const copy of copies) await copy.deck.list.query();

  await signOut(page);
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign up' })).toBeVisible();
  for (const copy of copies) await expect(copy.deck.list.query()).rejects.toThrow('Sign in first.');
  expect((await renew()).headers.getSetCookie()).toEqual([]);
  await elsewhere.api.deck.list.query();
  await page.goBack();
  await expect(page).toHaveURL('/decks');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign in' })).toBeVisible();
  await expect(page.getByRole('list', { name: 'Your decks' })).toBeHidden();
});

test('a setting shows what is stored, and a dialog keeps what was typed', async ({ newPlayer }) => {
  const { page, api } = await newPlayer();
  const setting = page.getByRole('switch', { name: /Private history/ });
  await page.goto('/settings');
  await expect(setting).not.toBeChecked();
  await page.context().setOffline(true);
  await setting.click();
  await expect(page.getByText(/^That was not saved/).first()).toBeVisible();
  await expect(setting).not.toBeChecked();
  await page.context().setOffline(false);

  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route('**/account.setPrivateHistory*', (route) => resolve(() => route.continue()), { times: 1 });
  });
  await setting.dblclick();
  await expect(page.getByText('Saving…')).toBeVisible();
  await (
    await held
  )();
  await expect(page.getByText('Saving…')).toBeHidden();
  expect(await api.account.me.query()).toMatchObject({ privateHistory: true });
  await button(page, /^Account: /).click();
  await page.getByRole('menuitem', { name: 'Profile' }).click();
  await expect(page).toHaveURL(/\/players\//);
  await page.goBack();
  await expect(setting).toBeChecked();
  await page.reload();
  await expect(setting).toBeChecked();

  await button(page, 'Change password').click();
  await fill(page, { 'Current password': PASSWORD, 'New password': 'a new password' });
  await clickOutside(page);
  await loseAnswer(page, 'account.changePassword');
  await button(page, 'Save password').click();
  await expect(page.getByRole('heading', { name: 'Password changed' })).toBeVisible();
});

test('a deck keeps its name under a recipe, and its edits through a reload with no network', async ({ newPlayer }) => {
  const { page, api } = await newPlayer();
  const [recipe] = CURRENT_RULESET.archetypes;
  page.on('dialog', (prompt) => void prompt.accept());
  await page.goto('/decks');
  await expect(page.getByRole('list', { name: 'Your decks' })).toBeVisible();
  await button(page, 'New deck').dblclick();
  await page.getByLabel('Deck name').fill('Mine');
  await deckPanel(page).getByRole('button', { name: recipe.name }).click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Mine');
  await saved(page);

  await page.context().setOffline(true);
  await page.getByLabel('Deck name').fill('Made offline');
  await expect(page.getByText('This browser keeps your changes')).toBeVisible();
  await expect(page.reload()).rejects.toThrow();
  await page.route('**/api/trpc/deck.save*', (route) => route.abort());
  await page.context().setOffline(false);
  await expect(() => page.goto('/decks')).toPass();
  await page.getByRole('link', { name: /Changes not saved yet/ }).click();
  await expect(page.getByLabel('Deck name')).toHaveValue('Made offline');
  await page.goBack();
  await page.getByRole('link', { name: /Changes not saved yet/ }).click();
  await page.unrouteAll();
  await saved(page);
  expect(await api.deck.list.query()).toMatchObject([{}, { name: 'Made offline', cards: recipe.cards }]);
});

test('lines that an import could not read stay in the builder until they are mended', async ({ newPlayer }) => {
  const { page } = await newPlayer();
  const lines = page.getByRole('region', { name: 'Lines to mend' });
  await page.goto('/decks');
  await expect(page.getByRole('list', { name: 'Your decks' })).toBeVisible();
  await button(page, 'Import').click();
  await page.getByLabel('List, code or link').fill('2 Haste\nBlizard x2\n2 Qqqq\nZzzz');
  await clickOutside(page);
  await button(page, 'Import 2 cards').click();
  await expect(lines).toContainText('3 lines');
  await page.reload();
  await button(page, 'Use 2 Blizzard').click();
  await lines.getByRole('textbox', { name: 'Line 3' }).fill('2 Banihs');
  await button(page, 'Add line 3').click();
  await expect(lines).toContainText('The nearest card is Banish');
  await lines.getByRole('textbox', { name: 'Line 3' }).fill('2 Banish');
  await page.keyboard.press('Enter');
  await expect(deckPanel(page)).toContainText('6 / 20');
  await page.goBack();
  await page.getByRole('link', { name: /1 line to mend/ }).click();
  await button(page, 'Discard line 4').click();
  await expect(lines).toBeHidden();
});
