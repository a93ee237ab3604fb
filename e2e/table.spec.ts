import type { Page } from '@playwright/test';
import { challengeGame, expect, test } from './support';
import { drag, fingerOn } from './support/pointer';
import { stageGame } from './support/staging';
import { resultOf, settle, tableOf } from './support/table';

const button = (page: Page, name: string) => page.getByRole('button', { name: new RegExp(`^${name}`) });
const board = (page: Page) => page.locator('.row[data-side=near]');

async function openTutorial(page: Page) {
  await page.goto('/tutorial');
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
}

async function reach(page: Page, lesson: string) {
  await expect(page.getByRole('region', { name: 'Lesson' })).toContainText(lesson);
  await settle(page);
}

test('a visitor finishes the tutorial by dragging', async ({ newVisitor }) => {
  const page = await newVisitor({ reducedMotion: 'no-preference' });
  const move = async (lesson: string, source: string, target?: string) => {
    await reach(page, lesson);
    if (source === 'End turn') await button(page, source).click();
    else await drag(page, button(page, source), target ? button(page, target) : board(page));
  };
  await openTutorial(page);
  await button(page, 'Dark Ritual').click();
  await expect(tableOf(page).getByRole('alert')).toHaveText('Drag Earth Elemental onto the board.');

  await move('Minions', 'Earth Elemental');
  await move('Rituals', 'Dark Ritual');
  await move('Magic is saved', 'End turn');
  await move('Attacking', 'Earth Elemental', 'Fire Elemental');
  await move('Enchantments', 'Seeing Red', 'Earth Elemental');
  await move('5 cards at most', 'Novice Pyromancer');
  await move('Snares', 'Hot Threshold');
  await move('Saving up', 'End turn');
  await move('Abilities', 'Ability of Novice Pyromancer', 'Bone Golem');
  await move('Your sorcerer', "Apprentice's power", 'Bone Golem');
  await move('Spells', 'Cinder Dart', 'Bone Golem');
  await move('Going for the win', 'Earth Elemental', 'The Tutor, ');
  await move('Nearly there', 'End turn');
  await move('Your move', 'Giant Strength', 'Earth Elemental');
  await move('Your move', 'Earth Elemental', 'The Tutor, ');
  await expect(resultOf(page)).toHaveAccessibleName('Victory');
});

test('a whole game is played by keyboard alone', async ({ newVisitor }) => {
  const page = await newVisitor();
  const keys = async (lesson: string, ...presses: string[]) => {
    await reach(page, lesson);
    for (const key of presses) await page.keyboard.press(key);
  };
  await openTutorial(page);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await keys('Minions', '3');
  await expect(button(page, 'Play Earth Elemental')).toBeFocused();
  await keys('Minions', 'Escape');
  await expect(button(page, 'Play Earth Elemental')).toBeHidden();
  await keys('Minions', '3', 'Enter');
  await expect(page.getByRole('log')).toContainText('Apprentice plays Earth Elemental.');
  await keys('Rituals', '2', 'Enter');
  await keys('Magic is saved', 'e');
  await keys('Attacking', '6', 'Enter');
  await keys('Enchantments', '1', 'Enter');
  await keys('5 cards at most', '2', 'Enter');
  await keys('Snares', 's', 'Enter');
  await keys('Saving up', 'e');
  await keys('Abilities', 'n', 'Enter', 'Enter');
  await keys('Your sorcerer', 'p', 'Enter');
  await keys('Spells', 'n', 'Enter', 'Enter');
  await keys('Going for the win', '6', 'Enter');
  await keys('Nearly there', 'e');
  await keys('Your move', '1', 'ArrowRight');
  await expect(button(page, 'Novice Pyromancer')).toBeFocused();
  await keys('Your move', 'ArrowLeft', 'Enter');
  await keys('Your move', '6', 'Enter');
  await expect(resultOf(page)).toHaveAccessibleName('Victory');
});

test('a crowded table fits every screen, and is played by touch on a phone', async ({ newPlayer }) => {
  const ada = await newPlayer('Ada', { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  const bea = await newPlayer('Bea');
  const { gameId } = await stageGame(
    [
      [ada, { play: ['Earth Elemental', 'Enrage > Earth Elemental'], hold: ['Air Elemental', 'Blizzard', 'Banish'] }],
      [bea, { play: ['Bone Golem', 'Novice Pyromancer', 'Air Elemental', 'Air Elemental', 'Air Elemental'] }],
    ],
    { magic: 3 },
  );
  const { page } = ada;
  await page.goto(`/game/${gameId}`);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');

  for (const [width, height] of [
    [1440, 900],
    [1280, 720],
    [844, 390],
    [390, 844],
  ] as const) {
    await page.setViewportSize({ width, height });
    const outside = () =>
      tableOf(page)
        .locator('button:visible')
        .evaluateAll((all) =>
          all.flatMap((each) => {
            const { left, top, right, bottom } = each.getBoundingClientRect();
            return Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 4 ? each.ariaLabel : [];
          }),
        );
    await expect.poll(outside).toEqual([]);
    expect(
      await page.evaluate(() => [document.body.scrollWidth > innerWidth, document.body.scrollHeight > innerHeight]),
    ).toEqual([false, false]);
  }

  const finger = await fingerOn(page);
  await finger.press(button(page, 'Earth Elemental'));
  await expect(page.locator('.inspector')).toContainText(/Printed4\/4Enrage.*7\/8/);
  await finger.slideTo(button(page, 'Novice Pyromancer'));
  await expect(button(page, 'Novice Pyromancer')).toHaveAccessibleDescription('Outcome: Dies');
  await expect(button(page, 'Bone Golem')).toHaveAccessibleDescription('Outcome: 2/4');
  await finger.lift();
  await expect(button(page, 'Bone Golem, 2 attack, 4 defence')).toBeVisible();

  await settle(page);
  await button(page, 'Earth Elemental').tap();
  await expect(tableOf(page).getByRole('alert')).toHaveText('Earth Elemental has no actions left this turn.');
  await button(page, 'Banish').tap();
  await expect(button(page, 'Bone Golem').getByText('Dies')).toBeVisible();
  await button(page, 'Bone Golem').tap();
  await button(page, `${bea.name}'s graveyard, 2 cards`).tap();
  await expect(page.getByRole('dialog').getByRole('img').first()).toHaveAccessibleName(/^Bone Golem/);
});

test('moves show before the server answers, and are undone if it refuses', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  const hold = ['Earth Elemental', 'Air Elemental', 'Blizzard', 'Banish', 'Silence'];
  const { gameId } = await stageGame(
    [
      [ada, { play: [], hold }],
      [bea, { play: [], hold }],
    ],
    { magic: 6 },
  );
  const { page } = ada;
  let held: (() => void)[] | null = null;
  await page.routeWebSocket('**/ws*', (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => (held ? held.push(() => server.send(message)) : server.send(message)));
    server.onMessage((message) => (held ? held.push(() => socket.send(message)) : socket.send(message)));
  });
  const release = () => {
    const waiting = held!;
    held = null;
    for (const send of waiting) send();
  };
  await page.goto(`/game/${gameId}`);
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  const minions = board(page).getByRole('button');
  const onServer = () => ada.api.game.get.query({ gameId });

  held = [];
  await button(page, 'Air Elemental').dblclick();
  await drag(page, button(page, 'Silence'), minions);
  await expect(minions).toHaveAccessibleName(/silenced/);
  const { seq } = await onServer();
  await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq));
  release();
  await expect(tableOf(page)).toHaveAttribute('data-seq', String(seq + 2));

  await settle(page);
  held = [];
  await button(page, 'Earth Elemental').dblclick();
  await expect(minions).toHaveCount(2);
  await ada.api.game.submit.mutate({ gameId, seq: seq + 2, command: { type: 'end' } });
  release();
  await expect(tableOf(page).getByRole('alert')).toBeVisible();
  await expect(minions).toHaveCount(1);
  await expect(button(page, 'Earth Elemental')).toHaveAccessibleName(/cost 3/);
});

test('a bluff is dragged to its place, and only a real snare springs', async ({ newPlayer }) => {
  const [ada, bea] = [await newPlayer('Ada'), await newPlayer('Bea')];
  const { gameId } = await stageGame(
    [
      [ada, { play: [], hold: ['Bear Trap', 'Deckhand', 'Shore Crab', 'Cabin Boy', 'Cutlass'] }],
      [bea, { play: ['Earth Elemental'], hold: ['Deckhand', 'Shore Crab', 'Cabin Boy', 'Cutlass'] }],
    ],
    { magic: 3 },
  );
  for (const { page } of [ada, bea]) await page.goto(`/game/${gameId}`);
  await expect(tableOf(ada.page)).toHaveAttribute('data-phase', 'acting');
  await drag(ada.page, button(ada.page, 'Deckhand'), button(ada.page, 'Set a card face down'));
  await expect(button(ada.page, 'Face down: Deckhand')).toBeVisible();
  await drag(ada.page, button(ada.page, 'Bear Trap'), board(ada.page));
  await expect(button(ada.page, 'Face down: Bear Trap')).toBeVisible();
  await button(ada.page, 'End turn').click();

  const { page } = bea;
  await expect(tableOf(page)).toHaveAttribute('data-phase', 'acting');
  await settle(page);
  const faceDown = page.getByRole('img', { name: 'A face-down card. A snare may spring.' });
  await expect(faceDown).toHaveCount(2);
  await expect(tableOf(page)).not.toContainText('Bear Trap');
  await button(page, 'Earth Elemental').click();
  await expect(page.getByText('The preview holds unless a snare springs')).toBeVisible();
  await button(page, `${ada.name}, `).click();
  await expect(page.getByRole('log')).toContainText('Bear Trap');
  await expect(board(page).getByRole('button')).toHaveCount(0);
  await expect(faceDown).toHaveCount(1);
});

test('redraw and tuck are offered while they apply, and the mute is remembered', async ({ newPlayer }) => {
  const { gameId, seats } = await challengeGame(await newPlayer('Ada'), await newPlayer('Bea'), null);
  const { page } = seats[0];
  await page.goto(`/game/${gameId}`);
  await button(page, 'Redraw hand').click();
  const panel = page.getByRole('dialog', { name: 'Redraw' });
  for (const at of [0, 2]) await panel.getByRole('listitem').nth(at).getByRole('button').click();
  await button(page, 'Swap 2 cards').click();
  await expect(page.getByRole('log')).toContainText('2 cards');
  await expect(button(page, 'Redraw hand')).toBeHidden();

  await settle(page);
  await button(page, 'Tuck a card').click();
  await page.locator('.hand[data-side=near] button').first().click();
  await expect(page.getByRole('log')).toContainText('under the deck');
  await expect(button(page, 'Their turn')).toBeDisabled();

  await button(page, 'Mute sounds').click();
  await page.reload();
  await expect(button(page, 'Mute sounds')).toHaveAttribute('aria-pressed', 'true');
});
