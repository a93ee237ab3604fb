import { newAccount } from '@/server/testing/client';
import { expect, freshName, PASSWORD, signUpOnPage, test } from './support';

async function signIn(page, name, password) {
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('the forms say what is wrong, and signing out and in works as localhost too', async ({ newVisitor, baseURL }) => {
  const origin = baseURL!.replace('127.0.0.1', 'localhost');
  const page = await newVisitor({ baseURL: origin });
  const name = freshName('Ada');
  const problem = page.locator('form').getByRole('alert');

  await page.goto('/sign-up');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill('short');
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(problem).toHaveText('A password has at least 8 characters.');
  await signUpOnPage(page, name);
  await expect(page).toHaveURL(`${origin}/play`);

  const otherTab = await page.context().newPage();
  await otherTab.goto('/play');
  await expect(otherTab.getByRole('button', { name: 'Play ranked' })).toBeEnabled();
  await page.bringToFront();
  await page.getByRole('button', { name: `Account: ${name}` }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(otherTab).toHaveURL(/\/sign-in/);
  await page.getByRole('banner').getByRole('link', { name: 'Sign up' }).click();
  await page.getByLabel('Name').fill(name.toUpperCase());
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Create account' }).click();
  await expect(problem).toHaveText('That name is taken.');

  await page.goto('/settings');
  await signIn(page, name, 'not the password');
  await expect(problem).toHaveText('Wrong name or password.');
  await signIn(page, name.toLowerCase(), PASSWORD);
  await expect(page).toHaveURL(`${origin}/settings`);
});

test('a recovery code sets a new password, and signs the other device out at once', async ({ newVisitor }) => {
  const [first, second] = [await newVisitor(), await newVisitor()];
  const name = freshName('Ada');
  await first.goto('/sign-up');
  const code = await signUpOnPage(first, name);
  await expect(first.getByRole('button', { name: 'Play ranked' })).toBeEnabled();

  await second.goto('/recover');
  await second.getByLabel('Name').fill(name);
  await second.getByLabel('Recovery code').fill(code.toLowerCase());
  await second.getByLabel('New password').fill('a new password');
  await second.getByRole('button', { name: 'Set new password' }).click();
  await expect(second.locator('code')).not.toHaveText(code);

  await expect(first).toHaveURL(/\/sign-in/);
  await signIn(first, name, 'a new password');
  await expect(first).toHaveURL(/\/play$/);
});

test('a player changes their password, downloads their data and deletes their account', async ({ newPlayer }) => {
  const { page, name } = await newPlayer();
  await page.goto('/settings');
  await expect(page.getByText('Nobody is blocked')).toBeVisible();
  await page.getByRole('button', { name: 'Change password' }).click();
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill('a new password');
  await page.getByRole('button', { name: 'Save password' }).click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Done' }).click()]);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  const data = (await (await (await download).createReadStream()).toArray()).join('');
  expect(JSON.parse(data)).toMatchObject({ format: 'sorcery-account', account: { name } });
  expect(data).not.toContain('argon2');

  await expect(page.getByText('Nobody is blocked')).toBeVisible();
  await page.getByRole('button', { name: 'Delete my account' }).click();
  await page.getByLabel('Password').fill('a new password');
  await page.getByRole('button', { name: 'Delete for ever' }).click();
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign up' })).toBeVisible();
  expect((await page.goto(`/players/${name}`))!.status()).toBe(404);
});

test('the two downloads share one limit, and say so past it', async ({ baseURL }) => {
  const { cookie } = await newAccount(baseURL!);
  const files = ['/settings/data.json', '/history/games.csv'];
  const get = (path: string) => fetch(baseURL + path, { headers: { cookie } });
  const allowed = await Promise.all(Array.from({ length: 30 }, (_, count) => get(files[count % 2]!)));
  expect(new Set(allowed.map(({ status }) => status))).toEqual(new Set([200]));
  for (const refused of await Promise.all(files.map(get))) {
    expect([refused.status, await refused.text()]).toEqual([429, expect.stringContaining('Try again in')]);
  }
  expect((await fetch(baseURL + files[0]!)).url).toContain('/sign-in');
});
