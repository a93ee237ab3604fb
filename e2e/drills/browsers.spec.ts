import type { Page } from '@playwright/test';
import { challengeGame, expect, freshName, PASSWORD, test } from '../support';
import { concede, playOneMove, resultOf, settle, tableOf } from '../support/table';
import { translate, TRANSLATORS } from '../support/translator';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

for (const manner of TRANSLATORS) {
  test(`sign-up and import work under a translator that ${manner}`, async ({ newVisitor }) => {
    const page = await newVisitor();
    await page.goto('/sign-up?next=/decks');
    // Buttons wake when React has taken over. It redraws a page that is translated before then, and reports an error.
    await expect(button(page, 'Create account')).toBeEnabled();
    await translate(page, manner);
    await page.getByLabel('Name').fill(freshName('Ada'));
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Create account').click();
    await expect(page.locator('code')).toHaveText(/\w{4}/);
    await page.getByRole('link', { name: 'Continue' }).click();

    await expect(page.getByRole('list', { name: 'Your decks' })).toBeVisible();
    await expect(button(page, 'Import')).toBeEnabled();
    const translated = await translate(page, manner);
    await button(page, 'Import').click();
    for (const [text, count] of [
      ['2 Banish\nBlizard', '2 cards'],
      ['Haste', '1 card'],
      ['2 Bone Golem\n2 Banish\nHaste', '5 cards'],
    ]) {
      await translated();
      await page.getByRole('dialog').locator('textarea').fill(text);
      await expect(button(page, `Import ${count}`)).toBeVisible();
    }
    await button(page, 'Import 5 cards').click();
    await expect(page.getByText('5 / 20').first()).toBeVisible();
  });

  test(`a live game reads the same under a translator that ${manner}`, async ({ newPlayer }) => {
    const { gameId, seats } = await challengeGame(await newPlayer(), await newPlayer('Bo'));
    const { page } = seats[0];
    const plain = await page.context().newPage();
    for (const each of [seats[1].page, plain, page]) {
      await each.goto(`/game/${gameId}`);
      await settle(each);
    }
    const translated = await translate(page, manner);
    const words = (on: Page) => on.locator('.hero-name, .life, .magic, .hand, .row, .side-log').allTextContents();
    for (let moves = 0; moves < 6; moves++) {
      await translated();
      await expect.poll(async () => (await playOneMove(page)) || playOneMove(seats[1].page)).toBe(true);
    }
    await expect(async () => {
      for (const each of [page, plain]) await settle(each);
      expect(await words(page)).toEqual(await words(plain));
    }).toPass({ timeout: 30_000 });
    const clock = page.getByRole('timer', { name: /left in the turn/ });
    await expect(clock).not.toHaveText((await clock.textContent())!);
    await concede(page);
    await expect(resultOf(page)).toHaveAccessibleName('Defeat');
  });
}

test('shortcuts work on AZERTY and Russian keyboards', async ({ newVisitor }) => {
  const page = await newVisitor();
  const press = (key: string, code: string) => tableOf(page).dispatchEvent('keydown', { key, code });
  await page.goto('/tutorial');
  await settle(page);
  await press('"', 'Digit3');
  await expect(button(page, 'Play Earth Elemental')).toBeVisible();
  await press('д', 'KeyL');
  await expect(page.getByRole('dialog')).toContainText('Turn 1');
});

test('sound and the wake lock start in a browser that allows them only inside a tap', async ({ newVisitor }) => {
  const page = await newVisitor({ hasTouch: true });
  await page.addInitScript(() => {
    const started = new Set<string>();
    const start = async (what: string) => {
      if (!['touchend', 'click'].includes(window.event?.type)) throw new DOMException('', 'NotAllowedError');
      document.documentElement.dataset.started = [...started.add(what)].sort().join();
      return Object.assign(new EventTarget(), { release() {} });
    };
    Object.defineProperty(AudioContext.prototype, 'state', { get: () => 'suspended' });
    AudioContext.prototype.resume = () => start('sound');
    navigator.wakeLock.request = () => start('lock');
  });
  await page.goto('/tutorial');
  await settle(page);
  await page.getByRole('region', { name: 'Lesson' }).tap();
  await expect(page.locator('html')).toHaveAttribute('data-started', 'lock,sound');
});
