import { readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { challengeGame, expect, playByApi, test } from './support';
import { stageGame } from './support/staging';
import { concede, resultOf, tableOf } from './support/table';

/** Read from the app's folders, so that a new page cannot be left out. */
const ROUTES = readdirSync('app', { recursive: true, encoding: 'utf8' })
  .filter((file) => /(^|[\\/])page\.tsx$/.test(file))
  .map(
    (file) =>
      `/${dirname(file)
        .split(sep)
        .filter((part) => !/^[(.]/.test(part))
        .join('/')}`,
  );

const FOR_VISITORS = ['/', '/sign-in', '/sign-up', '/recover', '/rules', '/tutorial', '/practice'];

const LOADING = '[aria-busy=true], [role=status] > .animate-flicker, .animate-pulse';

async function audit(page: Page, what: string) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    // Every card is drawn by one component, so the first few of a long list speak for the rest.
    .exclude('li:nth-child(n + 7) .card')
    .options({ resultTypes: ['violations'] })
    .analyze();
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const faults = grave.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(faults, what).toEqual([]);
}

async function visit(page: Page, path: string) {
  // axe cannot see into illustrations, and painting hundreds of them is slow.
  await page.route('**/art/**', (route) => route.abort());
  await page.goto(path);
  await expect(page.locator('h1, .game-table').first()).toBeAttached();
  await expect(page.locator(LOADING)).toHaveCount(0);
  await audit(page, path);
}

test('the pages for visitors have no serious fault', async ({ newVisitor }) => {
  const page = await newVisitor();
  for (const path of [...FOR_VISITORS, '/no-such-page']) await visit(page, path);
});

test('every other page has no serious fault', async ({ newPlayer }) => {
  test.slow();
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  const game = await challengeGame(ada, bea, null);
  await playByApi(game, 12);
  await bea.api.game.concede.mutate({ gameId: game.gameId });
  const challenge = await bea.api.challenge.create.mutate({ deckId: bea.deckId });
  const parameters: Record<string, string> = {
    cards: 'bone-golem',
    challenge: challenge.id,
    decks: ada.deckId,
    events: (await ada.api.event.create.mutate({ name: 'Club night', system: 'swiss', rounds: 3, breakSeconds: 30 }))
      .id,
    game: game.gameId,
    players: bea.name,
    puzzles: (await ada.api.puzzle.next.mutate()).id,
    replay: game.gameId,
  };
  for (const route of ROUTES.filter((each) => !FOR_VISITORS.includes(each))) {
    const path = route.replace(/\[.+\]/, () => parameters[route.split('/')[1]!] ?? '[?]');
    expect(path, 'a page with a parameter needs an example here').not.toContain('[?]');
    await visit(ada.page, path);
  }
});

test('a game in progress has no serious fault', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  const side = {
    play: ['Novice Pyromancer', 'Vault Tortoise', 'Silence > Novice Pyromancer', 'Dark Ritual'],
    hold: ['Blizzard'],
  };
  const { gameId } = await stageGame(
    [
      [ada, side],
      [bea, side],
    ],
    { magic: 3, clock: { turnSeconds: 60, bankSeconds: 120 } },
  );
  const { page } = ada;
  await page.goto(`/game/${gameId}`);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  await page.getByRole('button', { name: /^Blizzard/ }).click();
  await expect(page.getByRole('button', { name: 'Play Blizzard' })).toBeVisible();
  await audit(page, 'aiming');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, 'the shortcuts');
  await page.keyboard.press('Escape');
  await concede(page);
  await expect(resultOf(page)).toBeVisible();
  await audit(page, 'the result');
});
