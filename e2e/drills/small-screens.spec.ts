import { newAccount } from '@/server/testing/client';
import { emptyDatabase } from '@/server/testing/databases';
import { serve } from '@/server/testing/process';
import { expect, playByApi, test } from '../support';

const WIDEST_NAME = 'W'.repeat(24);

/** The cells, rows and headings whose contents are cut, run over their neighbours, or leave the screen. */
const overflowing = () =>
  [...document.querySelectorAll<HTMLElement>('main :is(h1, th, td, li, li > div, .panel)')]
    .filter((each) => each.scrollWidth > each.clientWidth + 4 || each.getBoundingClientRect().right > innerWidth)
    .map(({ textContent }) => textContent);

test('lists of players, games and cards fit 320 px with the widest name', async ({ newVisitor }) => {
  // A site of its own, since the ranked queue would pair these two with another test's players.
  const database = await emptyDatabase('embedded');
  const server = await serve(database.env);
  try {
    const [ada, wide] = [await newAccount(server.url, 'Ada Lovelace'), await newAccount(server.url, WIDEST_NAME)];
    for (const { api, deckId } of [ada, wide]) await api.queue.join.mutate({ deckId, mode: 'ranked' });
    await expect.poll(async () => (await ada.api.queue.status.query()).state).toBe('playing');
    await playByApi({ gameId: (await ada.api.queue.status.query()).gameId!, seats: [ada, wide] });

    const page = await newVisitor({ viewport: { width: 320, height: 640 }, baseURL: server.url });
    for (const [path, shows] of [
      ['/leaderboard', WIDEST_NAME],
      ['/stats', 'Play rate'],
      [`/players/${ada.name}`, `against ${WIDEST_NAME}`],
      [`/players/${WIDEST_NAME}`, `against ${ada.name}`],
    ]) {
      await page.goto(path);
      await expect(page.locator('main')).toContainText(shows);
      expect(await page.evaluate(overflowing), path).toEqual([]);
    }
    await page.close();
  } finally {
    await server.stop();
    await database.drop();
  }
});
