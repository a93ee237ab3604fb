import type { Page } from '@playwright/test';
import { sorcery } from '@/server/testing/process';
import { expect, freshName, PASSWORD, signUpOnPage, test } from '../support';
import { siteWithProvider } from '../support/provider';

test.describe.configure({ mode: 'serial' });

let site: Awaited<ReturnType<typeof siteWithProvider>>;
test.beforeAll(async () => void (site = await siteWithProvider()));
test.afterAll(() => site.stop());

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const accountOf = (page: Page, name: string) => page.getByRole('button', { name: `Account: ${name}` });

async function open(newVisitor, path: string): Promise<Page> {
  const page = await newVisitor({ baseURL: site.url });
  // The provider's own pages ask another host for a font.
  await page.route(
    (url) => url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  );
  await page.goto(path);
  return page;
}

/** The provider asks for consent only once in a browser. */
async function signInThere(page: Page, login: string, { consents = true } = {}) {
  await page.getByPlaceholder('Enter any login').fill(login);
  await page.getByPlaceholder('and password').fill('any');
  await press(page, 'Sign-in');
  if (consents) await press(page, 'Continue');
}

async function firstSignIn(page: Page, name: string) {
  await press(page, 'Continue with Club ID');
  await signInThere(page, `${name}@mail.example`);
  await expect(page.getByText('Now choose a name.')).toBeVisible();
  await page.getByLabel('Name').fill(name);
  await press(page, 'Create account');
  await expect(accountOf(page, name)).toBeVisible();
}

test('a first sign-in chooses a name, the next needs none, and deleting asks for a fresh one', async ({
  newVisitor,
}) => {
  const name = freshName();
  const first = await open(newVisitor, '/sign-in?next=/decks');
  await firstSignIn(first, name);
  await expect(first).toHaveURL(/\/decks$/);

  const page = await open(newVisitor, '/sign-in?next=/settings');
  await press(page, 'Continue with Club ID');
  await signInThere(page, `${name}@mail.example`);
  await expect(page.getByRole('button', { name: 'Unlink Club ID' })).toBeDisabled();
  await press(page, 'Delete my account');
  await press(page, 'Delete for ever');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Sign in again first');
  await press(page, 'Sign in again with Club ID');
  await signInThere(page, `${name}@mail.example`, { consents: false });
  await press(page, 'Delete my account');
  await expect(page.getByText('You have just signed in with Club ID')).toBeVisible();
  await press(page, 'Delete for ever');
  await expect(first).toHaveURL(/\/sign-in/);
  expect(site.output()).not.toContain('mail.example');
});

test('a player with a password links a provider, and unlinks it', async ({ newVisitor }) => {
  const name = freshName();
  const page = await open(newVisitor, '/sign-up?next=/settings');
  await signUpOnPage(page, name);
  await press(page, 'Link Club ID');
  await signInThere(page, name);
  await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await press(page, 'Link');
  await expect(page.getByText('You can sign in with Club ID.')).toBeVisible();

  const elsewhere = await open(newVisitor, '/sign-in');
  await press(elsewhere, 'Continue with Club ID');
  await signInThere(elsewhere, name);
  await expect(accountOf(elsewhere, name)).toBeVisible();

  await page.reload();
  await press(page, 'Unlink Club ID');
  await page.getByRole('dialog').getByLabel('Password').fill(PASSWORD);
  await press(page, 'Unlink');
  await expect(page.getByRole('button', { name: 'Link Club ID', exact: true })).toBeVisible();
});

test('a banned player gets no session, but can delete their account', async ({ newVisitor }) => {
  const name = freshName();
  const page = await open(newVisitor, '/sign-up');
  await firstSignIn(page, name);
  await sorcery(['ban', name], site.env);
  await expect(page).toHaveURL(/\/sign-in/);
  await press(page, 'Continue with Club ID');
  await expect(page.getByText('This account has been banned.')).toBeVisible();
  await press(page, 'Delete my account');
  await press(page, 'Delete for ever');
  await expect(page.getByText('Your account is deleted.')).toBeVisible();
});

test('a refusal, a wrong state and a provider that is down each sign nobody in, and say so', async ({ newVisitor }) => {
  const page = await open(newVisitor, '/sign-in');
  await press(page, 'Continue with Club ID');
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page.getByText('cancelled or refused')).toBeVisible();

  await page.route(/\/auth\?/, (route) => route.continue({ url: route.request().url().replace('state=', 'state=x') }), {
    times: 1,
  });
  await press(page, 'Continue with Club ID');
  await signInThere(page, freshName());
  await expect(page.getByText('could not be finished')).toBeVisible();

  site.provider.down = true;
  await press(page, 'Continue with Club ID');
  await expect(page.getByText('That provider is not answering.').first()).toBeVisible();
  expect((await page.context().cookies()).filter(({ name }) => /session-token|proof/.test(name))).toEqual([]);
});
