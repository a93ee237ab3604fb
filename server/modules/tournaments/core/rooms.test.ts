import { expect, test } from 'vitest';
import { withNews } from '@/app/(tournaments)/_parts/with-news';
import { seededRandom, shuffled } from '@/engine';
import { describeSite } from '@/server/testing';
import { openPage } from '@/server/testing/page';
import { advanceTournament } from './advance';
import { readFacts } from './report';
import { Reading, reportFollower } from './rooms';

const timeless = (report: object) => ({ ...JSON.parse(JSON.stringify(report)), now: 0, remainingMs: 0 });

describeSite('a tournament’s pages', (site) => {
  test.each(['swiss', 'knockout', 'arena'] as const)(
    'in a random %s, the news keeps each reader’s report as a fresh one would be',
    async (system) => {
      const random = seededRandom(system.length);
      const pick = <T>(among: T[]) => shuffled(among, random)[0]!;
      const [organiser, ...players] = await Promise.all(Array.from({ length: 9 }, () => site.player()));
      for (const { api } of players.slice(0, 3)) await api.account.setPrivateHistory({ privateHistory: true });
      // An arena pairs only those who are on the site.
      for (const { api } of players) await api.queue.status();
      const { event } = organiser!.api;
      const { id } = await event.create({ name: 'Club night', system, rounds: 3, breakSeconds: 0 });
      const pages = await Promise.all(
        [organiser, ...players, undefined].map(async (reader) => {
          const read = () => (reader?.api ?? site.visitor).event.get({ id });
          const page = { read, report: await read(), hear: (reading: Reading) => follower(reading) };
          const follower = reportFollower(
            page.report,
            reader?.id,
            (json) => (page.report = withNews(page.report, JSON.parse(json))),
          );
          return page;
        }),
      );
      const join = ({ api, deckId } = pick(players)) => api.event.join({ id, deckId });
      async function rule() {
        const { round, table } = pick((await event.get({ id })).pairings.filter(({ verdict }) => !verdict));
        await event.correct({ id, round, table, outcome: pick(['first', 'second'] as const) });
      }
      const mishaps = [
        join,
        () => pick(players).api.event.leave({ id }),
        () => event.add({ id, name: pick(players).name }),
        () => event.addTime({ id, minutes: 1 }),
      ];
      const acts = [
        ...players.slice(1, 7).map((player) => () => join(player)),
        ...mishaps,
        () => event.start({ id }),
        ...Array.from({ length: 14 }, () => pick([rule, rule, pick(mishaps)])),
        () => event.end({ id }),
      ];

      for (const act of acts) {
        // A random act may be refused, which changes nothing.
        await act().catch(() => undefined);
        await advanceTournament(site.services, id);
        const reading = new Reading(await readFacts(site.db, id));
        for (const page of pages) {
          page.hear(reading);
          expect(timeless(page.report)).toEqual(timeless(await page.read()));
        }
      }
      expect(pages[0]!.report).toMatchObject({
        state: 'finished',
        pairings: expect.arrayContaining([expect.objectContaining({ verdict: expect.anything() })]),
      });
    },
  );

  test('a page hears of an entry, with a private player named only to those who may know', async () => {
    const [organiser, shy] = [await site.player(), await site.player()];
    await shy.api.account.setPrivateHistory({ privateHistory: true });
    const { id } = await organiser.api.event.create({ name: 'Club night' });
    const pages = [openPage(site.services, organiser), openPage(site.services, shy), openPage(site.services)];
    for (const { follow } of pages) await follow('event.get', { id });
    await shy.api.event.join({ id, deckId: shy.deckId });
    const names = () => pages.map(({ news }) => news('event.get').at(-1)?.standings[1].name);
    await expect.poll(names, { timeout: 30_000 }).toEqual([shy.name, shy.name, 'Anonymous']);
    expect(pages.map(({ texts }) => texts.join().includes(shy.deckId))).toEqual([false, true, false]);
  });
});
