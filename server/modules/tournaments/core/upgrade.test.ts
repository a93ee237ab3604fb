import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { USUAL_PLAN } from '@/engine/tournaments';
import { purseOf } from '@/server/modules/collection';
import { asJson, type Database } from '@/server/platform/db';
import { migrate } from '@/server/platform/db/migrate';
import { TestSite } from '@/server/testing';
import { newMadeCard } from '@/server/testing/workshop';
import { deckInTournament } from './lists';
import { awardPrizes, settleOldPrizes } from './prizes';
import { reportTournament } from './report';

/** The last schema in which an organiser could enter a player, and a banned player kept their place. */
const OLD_SCHEMA = 10;

const [ash, birch, outlaw, gone] = [randomUUID(), randomUUID(), randomUUID(), randomUUID()];
const [rude, fine] = [newMadeCard('Rude Moth'), newMadeCard('Fine Moth')];

async function oldEvents(db: Database) {
  await db.transaction((tx) => migrate(tx, OLD_SCHEMA));
  const event = (id: string, organiser: string, stage: string, cards: object[]) =>
    sql`(${id}, 'Moth night', ${organiser}, ${asJson(USUAL_PLAN)}, 'open', ${asJson({ name: 'Moths', cards })}, '{}',
      false, true, false, false, ${stage}, ${stage === 'open' ? sql`null` : sql`now()`})`;
  const deck = asJson([{ card: rude.id }, { card: fine.id }]);
  for (const statement of [
    sql`insert into accounts (id, name, name_key, status) values (${ash}, 'Ash', 'ash', 'active'),
      (${birch}, 'Birch', 'birch', 'active'), (${outlaw}, 'Outlaw', 'outlaw', 'banned'), (${gone}, 'Gone', null, 'deleted')`,
    sql`insert into purses (account_id, packs) values (${ash}, 0), (${outlaw}, 5)`,
    sql`insert into made_cards (id, author_id, card, removed) values (${rude.id}, ${birch}, ${asJson(rude)}, true)`,
    sql`insert into events (id, name, organiser_id, plan, format, set, clock, rated, listed, check_in, lists_open, stage, ended_at)
      values ${event('open', ash, 'open', [rude, fine])}, ${event('over', ash, 'finished', [rude, fine])},
        ${event('orphan', gone, 'cancelled', [fine])}`,
    sql`insert into event_entries (event_id, player, account_id, lot, agreed, deck_name, deck, ready, place, prize_packs) values
      ('open', 1, ${ash}, 0, true, 'Deck', ${deck}, true, null, null), ('open', 2, ${birch}, 0, false, 'Deck', '[]', true, null, null),
      ('over', 1, ${outlaw}, 0, true, 'Deck', '[]', true, 1, 5), ('over', 2, ${ash}, 0, true, 'Deck', '[]', true, 2, null)`,
    sql`insert into event_log (event_id, act) values ('over', '{"kind": "prizes", "packs": [5]}')`,
  ]) {
    await db.execute(statement);
  }
  await db.transaction((tx) => migrate(tx));
}

test('events that were stored before invitations and bans are brought into line', async () => {
  const site = new TestSite('embedded');
  await site.open(oldEvents);
  onTestFinished(() => site.close());
  expect(await reportTournament(site.db, birch, 'open')).toMatchObject({
    invited: true,
    standings: [{ name: 'Ash' }],
    set: { name: 'Moths', cards: [fine] },
  });
  expect((await deckInTournament(site.db, ash, 'open', 1)).cards).toEqual([fine.id]);
  expect(await reportTournament(site.db, ash, 'over')).toMatchObject({
    standings: [
      { name: 'Ash', place: 1 },
      { name: 'Outlaw', place: null },
    ],
    set: { cards: [{ name: 'Removed card' }, fine] },
  });
  for (let start = 0; start < 2; start++) await settleOldPrizes(site.services);
  expect([(await purseOf(site.db, ash)).packs, (await purseOf(site.db, outlaw)).packs]).toEqual([5, 0]);
  await expect(awardPrizes(site.db, 'over', [5])).rejects.toThrow('had its prizes');
  expect(JSON.stringify(await reportTournament(site.db, ash, 'orphan'))).not.toContain('Moth');
});
