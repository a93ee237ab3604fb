import type { Page } from '@playwright/test';
import { aggressive } from '@/server/testing/strategy';
import { challengeGame, expect, type Player, test } from './support';
import { solveByHints } from './support/puzzle';
import { concede, playOneMove, resultOf, tableOf } from './support/table';

const seqOf = async (page: Page) => Number(await tableOf(page).getAttribute('data-seq'));

/** Ends the player's turn, and waits for the bot to play its own. */
async function passToTheBot(page: Page) {
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  const before = await seqOf(page);
  await playOneMove(page, { passive: true });
  await expect.poll(() => seqOf(page)).toBeGreaterThan(before + 1);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
}

/** Left to chance, the master may get a deck that beats a player who passes before the test is done. */
async function chooseASlowMaster(page: Page) {
  await page.getByRole('radio', { name: 'Master' }).check();
  await page.getByLabel("The bot's deck").selectOption('elements');
}

test('a guest plays a bot one click from the landing page, and a reload loses nothing', async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.goto('/');
  await page.locator('main a[href^="/practice"]').first().click();
  await expect(page.getByRole('button', { name: /^Novice bot, 20 life/ })).toBeVisible();
  await passToTheBot(page);
  expect(page.workers()).toHaveLength(1);

  const seq = await seqOf(page);
  await page.reload();
  await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq));

  await concede(page);
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.getByRole('button', { name: 'Close the replay' }).click();
  await page.getByRole('button', { name: 'Change level or deck' }).click();
  await chooseASlowMaster(page);
  await page.getByRole('button', { name: 'Deal' }).click();
  await expect(page.getByRole('button', { name: /^Master bot, 20 life/ })).toBeVisible();
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  expect(await seqOf(page)).toBeGreaterThan(0);
});

test('a player starts a stored game against the master', async ({ newPlayer }) => {
  const { page, api } = await newPlayer();
  await page.goto('/ladder');
  await page.getByRole('button', { name: 'Play a bot' }).click();
  await chooseASlowMaster(page);
  await page.getByRole('button', { name: 'Play the bot' }).click();
  await expect(page).toHaveURL(/\/game\//);
  await expect(page.getByRole('button', { name: /^Master bot, / })).toBeVisible();
  await passToTheBot(page);
  await concede(page);
  await expect(resultOf(page)).toHaveAccessibleName('Defeat');
  expect((await api.history.list.query({})).games).toMatchObject([{ mode: 'bot' }]);
});

test('a rival waits while its player meets a person, and then moves the solo rating', async ({ newPlayer }) => {
  const [player, other] = [await newPlayer(), await newPlayer('Bo')];
  const { page } = player;
  await page.goto('/ladder');
  await page.getByRole('button', { name: 'Play this rival' }).click();
  await passToTheBot(page);
  const [rival, { gameId }] = [page.url(), await challengeGame(player, other)];
  await expect(page).toHaveURL(`/game/${gameId}`);
  await other.api.game.concede.mutate({ gameId });
  await resultOf(page).getByRole('link', { name: 'Back to your rival' }).click();
  await expect(page).toHaveURL(rival);
  await concede(page);
  await expect(resultOf(page)).toContainText(/Solo rating 9\d\d/);
  await resultOf(page).getByRole('button', { name: 'Play again' }).click();
  await expect(page).not.toHaveURL(rival);
});

/** The first seat attacks a player who only passes, ends its turn with the winning blow in hand, and concedes. */
async function missALethal(gameId: string, seats: [Player, Player]) {
  for (;;) {
    const { seq, legal, view } = await seats[0].api.game.get.query({ gameId });
    const command = view.active === 0 ? aggressive(legal) : undefined;
    const lethal = view.players[0].minions.some(
      ({ id, attack }) => command?.type === 'attack' && command.minion === id && attack >= view.players[1].life,
    );
    const next = command && !lethal ? command : ({ type: 'end' } as const);
    await seats[view.active].api.game.submit.mutate({ gameId, seq, command: next });
    if (lethal) return seats[0].api.game.concede.mutate({ gameId });
  }
}

test('a review finds a missed lethal, which can be solved as a puzzle or played on the table', async ({
  newPlayer,
}) => {
  const { gameId, seats } = await challengeGame(await newPlayer(), await newPlayer('Bo'));
  await missALethal(gameId, seats);
  const { page } = seats[0];
  await page.goto(`/replay/${gameId}?review=1`);
  await expect(page.getByRole('slider', { name: 'Chances of winning, by turn' })).toBeAttached();
  const missed = page.getByRole('listitem').filter({ hasText: 'Missed lethal' }).last();
  const line = missed.getByRole('list', { name: 'Better' }).getByRole('listitem');
  await missed.getByRole('button', { name: 'Solve as a puzzle' }).click({ timeout: 120_000 });
  await expect(page.getByText(/^There was a win on turn \d+/)).toBeVisible();
  await solveByHints(page);
  await resultOf(page).getByRole('button', { name: 'Back to the review' }).click();
  await expect(line).toHaveCount(0);
  await missed.getByRole('button', { name: 'Show the win' }).click({ timeout: 120_000 });
  const steps = await line.count();
  await expect(missed.getByRole('list', { name: 'As played' })).toContainText('End the turn.');
  await missed.getByRole('button', { name: 'Go to the turn' }).click();
  await expect(missed.getByRole('definition')).toHaveText([/^\d+% as played$/, 'A win with the better line']);
  const [, turn] = /Turn (\d+)/.exec(await missed.innerText())!;
  await expect(page.locator('figcaption').first()).toContainText(`As turn ${turn} starts`);
  await missed.getByRole('button', { name: 'Play this line' }).click();
  await expect(page).toHaveURL(/play=1/);
  for (let step = 1; step <= steps; step++) {
    await expect(page.getByText(`${step} of ${steps}:`)).toBeVisible();
    if (step === steps) await page.reload();
    await page.getByRole('button', { name: 'Play it' }).click();
  }
  await expect(resultOf(page)).toHaveAccessibleName('Victory');

  await resultOf(page).getByRole('button', { name: 'Back to the review' }).click();
  await page.getByRole('button', { name: 'Play from here' }).click();
  await expect(page.getByRole('button', { name: /^Master bot, / })).toBeVisible();
  await passToTheBot(page);
});
