import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { newAccount } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';
import { challengeGame, expect, PASSWORD, signUpOnPage, test } from './support';
import { audit } from './support/audit';
import { concede, resultOf, settle, tableOf } from './support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('a site is claimed, named, closed and backed up, and its host acts on a report', async ({ newVisitor }) => {
  const database = await emptyDatabase('embedded');
  const server = await serve(database.env);
  try {
    await expect.poll(server.output).toMatch(/\/host\/claim\?code=\w+\n/);
    const [rude, reporter] = [await newAccount(server.url, 'Rudeness'), await newAccount(server.url, 'Reporter')];
    const { gameId } = await challengeGame(rude, reporter, null);
    const event = await rude.api.event.create.mutate({ name: 'Club night' });
    await rude.api.event.join.mutate({ ...event, deckId: rude.deckId });

    const [page, outsider] = [await newVisitor({ baseURL: server.url }), await newVisitor({ baseURL: server.url })];
    await outsider.goto(`/game/${gameId}`);
    await settle(outsider);
    await page.goto(/\/host\/claim\S+/.exec(server.output())![0]);
    await page.getByRole('link', { name: 'Create an account' }).click();
    await signUpOnPage(page, 'Hostess');
    await button(page, 'Claim this site').click();
    await expect(button(page, 'Save')).toBeEnabled();
    await page.getByLabel('The site’s name').fill('Owl Club');
    await page.getByLabel('Announcement').fill('<b>Friday</b> at six');
    await page.getByLabel('Who can see players and games').selectOption('Members only');
    await button(page, 'Save').click();
    await expect(page.getByRole('complementary', { name: 'Announcement' })).toHaveText('<b>Friday</b> at six');
    await expect(page.getByRole('banner')).toContainText('Owl Club');

    await expect(page.getByLabel('Invite code')).not.toHaveValue('');
    await expect(page.getByRole('tab', { name: 'Site' })).toHaveAttribute('aria-selected', 'true');

    await outsider.waitForURL(/sign-in/);
    await expect(newAccount(server.url)).rejects.toThrow('invite code');
    for (const path of [
      '/',
      '/play',
      '/leaderboard',
      '/players/rudeness',
      `/game/${gameId}`,
      `/events/${event.id}/standings.csv`,
      `/events/${event.id}/projector?key=${crypto.randomUUID()}`,
    ]) {
      expect(await (await outsider.request.get(path)).text(), path).not.toContain('Rudeness');
    }
    await outsider.goto(`/events/${event.id}/projector?key=${await rude.api.event.projectorKey.query(event)}`);
    await reporter.api.event.join.mutate({ ...event, deckId: reporter.deckId });
    await expect(outsider.getByRole('heading', { name: '2 players' })).toBeVisible();

    await outsider.close();

    await reporter.api.moderation.report.mutate({ reason: 'name', name: rude.name });
    await page.getByRole('tab', { name: 'Reports' }).click();
    await expect(button(page, 'Manage Rudeness')).toBeVisible();
    await audit(page, 'the host’s page');
    await button(page, 'Manage Rudeness').click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await page.getByLabel('New name').fill('Politeness');
    await button(page, 'Rename').click();
    await expect(button(page, 'Manage Politeness')).toBeVisible();
    await button(page, 'Uphold').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Uphold' }).click();
    await expect(page.getByText('All is quiet')).toBeVisible();
    expect(await reporter.api.inbox.list.query()).toMatchObject([{ kind: 'report-closed', upheld: true }]);

    await page.getByRole('tab', { name: 'Health' }).click();
    await button(page, 'Download a backup').click();
    await page.getByLabel('Your password').fill('a guess');
    await button(page, 'Download').click();
    await expect(page.getByText('That is not your password.')).toBeVisible();
    await page.getByLabel('Your password').fill(PASSWORD);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(String(gunzipSync(Buffer.concat(await (await download.createReadStream()).toArray())))).toContain(
      'Politeness',
    );
    await page.getByRole('tab', { name: 'Log' }).click();
    await expect(page.getByText('Hostess downloaded a backup')).toHaveCount(1);
    await page.close();
  } finally {
    await server.stop();
    await database.drop();
  }
});

test('two players become friends, and play a game by days', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  await ada.page.goto('/honours');
  await ada.page.getByRole('radio', { name: 'The Fox' }).click();
  await expect.poll(async () => (await ada.api.honour.mine.query()).looks.portrait).toBe('fox');
  await bea.api.friend.add.mutate({ name: ada.name });
  await ada.page.goto('/friends');
  await button(ada.page, 'Accept').click();
  await button(ada.page, `Challenge ${bea.name} on other terms`).click();
  await ada.page.getByLabel('Clock').selectOption({ label: '2 days a turn' });
  await ada.page.getByLabel('Rated').check();
  await button(ada.page, 'Create challenge').click();
  await ada.page.waitForURL(/challenge/);
  await bea.page.goto(ada.page.url());
  await ada.page.goto('about:blank');
  await button(bea.page, 'Accept rated game').click();
  await expect(tableOf(bea.page).locator('img[src*="portraits/fox"]')).toBeVisible();

  const [{ id: gameId, yourTurn }] = await bea.api.game.byDays.query();
  const [first, second] = yourTurn ? [bea, ada] : [ada, bea];
  await second.page.goto('/play');
  await first.page.goto(`/game/${gameId}`);
  await settle(first.page);
  await tableOf(first.page).locator('[data-spot=end]').click();
  await expect(first.page.getByText('Their turn. You can leave.')).toBeVisible();

  await second.page.getByRole('link', { name: `Your turn, against ${first.name}` }).click();
  await expect(second.page.getByRole('dialog', { name: `What ${first.name} did` })).toBeVisible();
  await button(second.page, 'Take my turn').click();
  await expect(second.page.getByRole('timer')).toHaveText('47 h');
  await concede(second.page);
  await resultOf(second.page).getByRole('button', { name: 'Report' }).click();
  await button(second.page, 'Send the report').click();
  await expect(second.page.getByText('This site has nobody who may judge your report.').first()).toBeVisible();
});

test('an installed site keeps practice, signed out, and drops an older release', async ({ newVisitor }) => {
  const database = await emptyDatabase('embedded');
  const server = await serve(database.env);
  try {
    const [page, name] = [await newVisitor({ baseURL: server.url }), 'Installer'];
    await page.goto('/sign-up');
    await signUpOnPage(page, name);
    await page.waitForURL('/play');
    await page.addInitScript(() => {
      const ask = matchMedia;
      window.matchMedia = (query) => ask(query.includes('standalone') ? 'all' : query);
    });
    await page.evaluate(() => caches.open('an older release').then(() => undefined));
    await page.goto('/play');
    await expect(button(page, `Account: ${name}`)).toBeVisible();
    const kept = (path: string) =>
      page.evaluate(async (path) => (await caches.match(path, { ignoreVary: true }))?.text(), path);
    await expect.poll(() => kept('/practice'), { timeout: 120_000 }).toBeTruthy();
    expect(await kept('/practice')).not.toContain(name);
    expect(await kept('/play')).toBeUndefined();
    expect(await page.evaluate(() => caches.has('an older release'))).toBe(false);

    await server.stop();
    await page.goto('/play');
    await page.getByRole('link', { name: 'Practise against a bot' }).click();
    await settle(page);
    await tableOf(page).locator('[data-spot=end]').click();
    await expect(page.getByRole('region', { name: 'Game log' })).toContainText(/turn 3/i);
  } finally {
    await server.stop();
    await database.drop();
  }
});
