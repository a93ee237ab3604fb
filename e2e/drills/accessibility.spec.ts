import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import type { Page } from '@playwright/test';
import { newMadeCard } from '@/server/testing/workshop';
import { challengeGame, expect, playByApi, test } from '../support';
import { audit } from '../support/audit';
import { stageGame } from '../support/staging';
import { concede, resultOf, tableOf } from '../support/table';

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
  const [card, set] = [newMadeCard(), randomUUID()];
  await ada.api.workshop.saveCard.mutate({ card });
  await ada.api.workshop.saveSet.mutate({ id: set, name: 'Moths', cardIds: [card.id] });
  const parameters: Record<string, string> = {
    'workshop/cards': card.id,
    'workshop/sets': set,
    cards: 'bone-golem',
    challenge: challenge.id,
    decks: ada.deckId,
    'decks/shared': 'S1q3YwK4lZcRWsyW8lbnOt0KNsQ9Ks7aeI-GvZS8S5QBhdJQs8PH5RKq',
    events: (await ada.api.event.create.mutate({ name: 'Club night', system: 'swiss', rounds: 3, breakSeconds: 30 }))
      .id,
    game: game.gameId,
    players: bea.name,
    puzzles: (await ada.api.puzzle.next.mutate()).id,
    replay: game.gameId,
  };
  for (const route of ROUTES.filter((each) => !FOR_VISITORS.includes(each))) {
    const path = route.replace(/\[.+\]/, () => parameters[route.slice(1, route.indexOf('/['))] ?? '[?]');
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
