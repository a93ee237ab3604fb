import type { Page } from '@playwright/test';
import { challengeGame, expect, freshName, playByApi, type Player, signUpOnPage, test } from './support';
import { concede, playOneMove, playToEnd, resultOf, settle, tableOf } from './support/table';

const END = { type: 'end' } as const;
const seqOf = (page: Page) => tableOf(page).getAttribute('data-seq');

test('two strangers sign up, are matched and play to the end, on a club network, with a reload', async ({
  newVisitor,
  baseURL,
}) => {
  const club = baseURL!.replace('127.0.0.1', 'club.test');
  const pages = [await newVisitor({ baseURL: club }), await newVisitor({ baseURL: club })] as const;
  const names = [freshName('Ada'), freshName('Ben')];
  const passwords: string[] = [];
  for (const [index, page] of pages.entries()) {
    await page.goto('/sign-up');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    // The network could overhear a password here, so the form makes one, and shows it again beside the recovery code.
    await expect(page.getByLabel('Password')).toHaveValue(/^[a-z]{6}-[a-z]{6}-[a-z]{6}$/);
    passwords.push(await page.getByLabel('Password').inputValue());
    await page.getByLabel('Name').fill(names[index]!);
    await page.getByRole('button', { name: 'Create account' }).click();
    await expect(page.getByText(`Your password is ${passwords[index]}`)).toBeVisible();
    await page.getByRole('link', { name: 'Continue' }).click();
    await page.getByRole('button', { name: 'Play casual' }).click();
  }
  for (const page of pages) await expect(tableOf(page)).toBeVisible();
  expect(pages[0].url()).toBe(pages[1].url());
  expect(passwords[0]).not.toBe(passwords[1]);

  while (Number(await seqOf(pages[0])) < 5) for (const page of pages) await playOneMove(page);
  await expect(tableOf(pages[1])).toHaveAttribute('data-seq', /^[5-9]$/);
  await pages[0].reload();
  await expect(tableOf(pages[0])).toHaveAttribute('data-seq', (await seqOf(pages[1]))!);

  await playToEnd(...pages);
  await expect(resultOf(pages[0])).toContainText('Victory');
  await expect(resultOf(pages[1])).toContainText('Defeat');
  await expect(pages[0].locator('[aria-label*=" life, "]').first()).toHaveAttribute('aria-label', /, (0|[-−]\d+) life/);
  for (const [index, page] of pages.entries()) {
    await page.goto('/history');
    await expect(
      page
        .getByRole('main')
        .getByRole('listitem')
        .filter({ hasText: names[1 - index] }),
    ).toBeVisible();
  }
});

test('a ranked match finds a player on another page, charges a leaver, and offers a rematch', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  await ada.page.goto('/play');
  await ada.page.getByRole('button', { name: 'Play ranked' }).click();
  await expect(ada.page.getByText('Finding a ranked opponent')).toBeVisible();
  await ada.page.getByRole('link', { name: 'Rules' }).first().click();
  await expect(ada.page.getByRole('button', { name: 'Leave the queue' })).toBeVisible();
  await ben.page.goto('/play');
  await ben.page.getByRole('button', { name: 'Play ranked' }).click();
  await expect(tableOf(ada.page)).toBeVisible();
  await expect(ada.page).toHaveTitle(/^(Your turn|Playing) · /);
  const firstGame = ada.page.url();

  await ben.page.goto('/leaderboard');
  await ben.page.getByRole('link', { name: 'Back to your game' }).click();
  await concede(ben.page);
  await expect(resultOf(ada.page)).toContainText('hardly played, so your rating stays');
  await expect(resultOf(ben.page)).toContainText(/Rating 14\d\d\?.*−\d+/);

  await ben.page.getByRole('button', { name: 'Rematch' }).click();
  await ada.page.getByRole('button', { name: 'Accept rematch' }).click();
  for (const { page } of [ada, ben]) await expect(page).not.toHaveURL(firstGame);
  await ben.page.goBack();
  await resultOf(ben.page).getByRole('link', { name: 'Back to your game' }).click();
  await expect(ben.page).toHaveURL(ada.page.url());

  await ada.page.goto('/leaderboard');
  await ada.page.getByRole('main').getByRole('link', { name: ben.name }).click();
  await expect(ada.page.getByText('1 ranked game, provisional')).toBeVisible();
});

test('a rated game begun from the lobby ends with its rating, season points and achievements', async ({
  newPlayer,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  const { id } = await ada.api.challenge.create.mutate({ deckId: ada.deckId, to: ben.name, rated: true });
  await ada.api.queue.status.query();
  const { gameId } = await ben.api.challenge.accept.mutate({ id, deckId: ben.deckId, rated: true });
  const seats: [Player, Player] = (await ada.api.game.get.query({ gameId })).seat === 0 ? [ada, ben] : [ben, ada];
  // The lobby loads the game as it begins, and that copy has no rating change.
  await ada.page.goto('/play');
  await expect(ada.page.getByText(`${ben.name} is waiting for you.`)).toBeVisible();
  await ada.page.getByRole('link', { name: 'Return to the table' }).click();
  await expect(tableOf(ada.page)).toBeVisible();
  await playByApi({ gameId, seats });
  await settle(ada.page);
  await expect(resultOf(ada.page)).toContainText(/Rating 1\d{3}\?.*[+−]\d+.*Season: \d+ points/);

  const { page } = seats[(await ada.api.game.get.query({ gameId })).result!.winner!];
  await page.goto(`/game/${gameId}`);
  await expect(resultOf(page)).toContainText(/Season: 10 points.*\+10/);
  await expect(resultOf(page).getByRole('list', { name: 'Achievements' })).toContainText('First Blood');
});

test('a challenge link survives signing up, and the players emote and agree a draw', async ({
  newPlayer,
  newVisitor,
}) => {
  const { page: host, name } = await newPlayer('Ada');
  await host.goto('/play');
  await host.getByRole('button', { name: 'Challenge a friend' }).click();
  await host.getByLabel('Clock').selectOption('No clock');
  await host.getByRole('button', { name: 'Create challenge' }).click();
  await expect(host.getByRole('button', { name: 'Copy the link' })).toBeVisible();

  const friend = await newVisitor();
  await friend.goto(host.url());
  await expect(friend.getByRole('heading', { name: `${name} challenges you` })).toBeVisible();
  await expect(friend.getByText('No clock')).toContainText('Whoever leaves for three minutes can lose');
  await friend.getByRole('link', { name: 'Sign up' }).click();
  await signUpOnPage(friend, freshName('Ben'));
  await friend.getByRole('button', { name: 'Accept' }).click();
  await expect(host.getByRole('img', { name: /is connected/ })).toHaveCount(2);
  await expect(tableOf(friend)).toBeVisible();

  await host.getByRole('button', { name: 'Game menu' }).click();
  await host.getByRole('menuitem', { name: 'Offer a draw' }).click();
  await expect(friend.getByRole('button', { name: 'Accept draw' })).toBeVisible();
  await host.getByRole('button', { name: 'Emotes' }).click();
  await Promise.all([
    friend.getByText('Good game!').waitFor(),
    host.getByRole('menuitem', { name: 'Good game!' }).click(),
  ]);
  await friend.getByRole('button', { name: 'Accept draw' }).click();
  for (const page of [host, friend]) await expect(resultOf(page)).toContainText('Draw');
});

test('a challenge by name arrives in the inbox, and a spectator watches without seeing a hand', async ({
  newPlayer,
  newVisitor,
}) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  await ben.page.goto('/leaderboard');
  await ada.api.challenge.create.mutate({ deckId: ada.deckId, to: ben.name });
  await ben.page.getByRole('button', { name: 'Inbox, 1 waiting' }).click();
  await ben.page.getByRole('menuitem', { name: `${ada.name} challenges you` }).click();
  await ada.api.queue.status.query();
  await ben.page.getByRole('button', { name: 'Accept' }).click();
  // Asking for her status made her present, though she has no socket.
  await expect(ben.page.getByRole('img', { name: `${ada.name} is connected` })).toBeVisible();

  const spectator = await newVisitor();
  await spectator.goto('/play');
  await spectator.getByRole('link', { name: new RegExp(`Watch.*${ada.name}`) }).click();
  await expect(tableOf(spectator)).toHaveAttribute('data-phase', 'watching');
  const cardsSentTo = async (page: Page) => {
    await page.reload();
    return (await page.content()).match(/(hand|undrawn)\\":\[/g) ?? [];
  };
  expect(await cardsSentTo(ben.page)).toHaveLength(2);
  expect(await cardsSentTo(spectator)).toEqual([]);
  await expect(ben.page.getByRole('timer')).toHaveCount(2);
  await concede(ben.page);
  await expect(resultOf(spectator)).toContainText(`${ada.name} wins`);
});

test('a player who lets the clock run out twice loses on time', async ({ newPlayer }) => {
  const [ada, ben] = [await newPlayer('Ada'), await newPlayer('Ben')];
  const { gameId, seats } = await challengeGame(ada, ben, { turnSeconds: 5, bankSeconds: 0 });
  const end = (seat: 0 | 1, seq: number) => seats[seat].api.game.submit.mutate({ gameId, seq, command: END });
  await end(0, 0);
  await end(1, 1);
  // From here nobody moves, so the first seat is the first to miss two turns.
  await seats[0].page.goto(`/game/${gameId}`);
  await expect(resultOf(seats[0].page)).toContainText('Defeat');
  await expect(resultOf(seats[0].page)).toContainText('time');
});

test('a move made offline is sent on return, once, and a second tab follows', async ({ newPlayer, baseURL }) => {
  const options = { baseURL: baseURL!.replace('127.0.0.1', 'club.test') };
  const { gameId, seats } = await challengeGame(await newPlayer('Ada', options), await newPlayer('Ben', options));
  const { page } = seats[0];
  const secondTab = await page.context().newPage();
  for (const tab of [secondTab, page]) await tab.goto(`/game/${gameId}`);
  await expect(page.getByRole('timer')).toHaveCount(2);

  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page.locator('[data-spot=end]').click();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'watching');
  await page.context().setOffline(false);

  await expect(page.getByText('Connection lost')).toBeHidden();
  await expect.poll(async () => (await seats[1].api.game.get.query({ gameId })).seq).toBe(1);
  await seats[1].api.game.submit.mutate({ gameId, seq: 1, command: END });
  for (const tab of [page, secondTab]) {
    await expect(tableOf(tab)).toHaveAttribute('data-seq', '2');
    await expect(tableOf(tab)).toHaveAttribute('data-phase', 'acting');
  }
});
