// If this fails, what players stored with a release no longer opens. Fix the code; never record the release again.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { CURRENT_RULESET, rulesetOf } from '@/engine';
import { dustValue, ECONOMY } from '@/engine/collection';
import { createCaller } from '../../modules';
import { signIn } from '../../modules/account';
import { cardStatistics } from '../../modules/collection';
import { request } from '../../modules/collection/cards/testing';
import { enforceDeadlines } from '../../modules/game';
import { performTask } from '../../operator';
import { restoreBackup } from '../../platform/backup';
import type { Database } from '../../platform/db';
import { migrate } from '../../platform/db/migrate';
import { playOn } from '../games';
import { hasPostgres, PASSWORD, type TestPlayer, TestSite } from '..';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const RELEASES = readdirSync(FIXTURES, { withFileTypes: true }).flatMap((entry) =>
  entry.isDirectory() ? entry.name : [],
);
const KINDS = hasPostgres ? (['embedded', 'postgres'] as const) : (['embedded'] as const);

const unzip = (release: string, file: string) => gunzipSync(readFileSync(join(FIXTURES, release, file))).toString();

const WAYS_IN = {
  async database(db: Database, release: string) {
    for (const statement of unzip(release, 'database.sql.gz').trim().split(/;$/m)) {
      if (statement) await db.execute(sql.raw(statement));
    }
    await db.transaction((tx) => migrate(tx));
  },
  backup: (db: Database, release: string) => restoreBackup(db, join(FIXTURES, release, 'site.backup')),
};

async function signedIn({ services }: TestSite, name: string) {
  const viewer = await signIn(services, '127.0.0.1', name, PASSWORD);
  return { api: createCaller({ services, viewer, address: '127.0.0.1' }) } as TestPlayer;
}

async function start(services: TestSite['services']) {
  for (const { onStart } of services.modules) await onStart?.(services);
}

const audit = (site: TestSite) => performTask(site.services, 'audit', []);

const holding = (rows: object[]) => expect.arrayContaining(rows.map((row) => expect.objectContaining(row)));

/** Takes out of a release's answer what the changelog says has gone, unfolds its modes, and refunds weakened cards. */
function upgraded(answer: unknown) {
  return JSON.parse(JSON.stringify(answer), (key, value) => {
    if (key === 'anyDeck' || key === 'any') return undefined;
    if (key === 'withheld' && value === 'any-deck') return 'no-rewards';
    if (key === 'mode' && value === 'challenge') return expect.stringMatching(/^(challenge|event)$/);
    if (key === 'mode' && value === 'bot') return expect.stringMatching(/^(bot|campaign|run)$/);
    if (value?.refunded === false && value.origin !== 'starter' && CURRENT_RULESET.weakened.includes(value.card))
      return { ...value, refunded: true, worth: expect.any(Number) };
    return value;
  });
}

/** Where today's answer may differ from the release's by more than new fields. */
const ALLOWANCES = {
  // An upgrade may give players cards, a deck of them, and achievements that no page had asked for.
  'account.export': ({ collection: { gold, dust, packs, copies, ledger }, decks, achievements, ...rest }) => ({
    ...rest,
    ...(achievements && { achievements: holding(achievements) }),
    decks: holding(decks),
    collection: { gold, dust, packs, copies: holding(copies), ledger: holding(ledger) },
  }),
  'player.profile': ({ achievements, ...rest }) => ({
    ...rest,
    ...(achievements && { achievements: holding(achievements) }),
  }),
  // The changelog says that `events` has gone.
  'game.get': (answer) => Object.fromEntries(Object.entries(answer).filter(([field]) => field !== 'events')),
  // A pairing's `graceMs`, which only the pages read, has become a time.
  'event.get': ({ pairings, ...rest }) => ({
    ...rest,
    pairings: pairings.map((pairing) =>
      Object.fromEntries(Object.entries(pairing).filter(([field]) => field !== 'graceMs')),
    ),
  }),
  // The release left ties in no order, and added events' decks to runs'. A test below has the modes.
  'statistics.record': ({ overall, decks, seats }) => ({
    overall,
    decks: holding(decks.filter(({ id }) => id)),
    seats: holding(seats),
  }),
};

const CASES = RELEASES.flatMap((release) =>
  KINDS.flatMap((kind) => (['database', 'backup'] as const).map((way) => [release, way, kind] as const)),
);

describe.each(CASES)('the site of release %s, from its %s (%s)', (release, way, kind) => {
  const said = JSON.parse(unzip(release, 'answers.json.gz'));
  const ruleset = rulesetOf({ rulesVersion: said.rulesVersion });
  const ifRulesChanged = ruleset.version < CURRENT_RULESET.version ? test : () => undefined;
  const site = new TestSite(kind);
  const players: Record<string, TestPlayer> = {};

  beforeAll(async () => {
    await site.open((db) => WAYS_IN[way](db, release));
    // Offers last for days, and the fixture is older.
    for (const offers of [sql`trades`, sql`challenges`]) {
      await site.db.execute(sql`update ${offers} set expires_at = expires_at + interval '100 years'`);
    }
    // As two servers that start together would, and then one that restarts.
    await Promise.all([start(site.services), start(await site.anotherServer())]);
    await start(site.services);
    await enforceDeadlines(site.services);
    for (const name of ['Keeper', 'Þóra', 'Hermit']) players[name] = await signedIn(site, name);
  });
  afterAll(() => site.close());

  test('answers as the release did', async () => {
    for (const { name, path, input, answer } of upgraded(said.answers)) {
      const [router, procedure] = path.split('.');
      const today = JSON.parse(JSON.stringify(await players[name]!.api[router][procedure](input)));
      expect(today, `${path} ${JSON.stringify(input)} for ${name}`).toMatchObject(ALLOWANCES[path]?.(answer) ?? answer);
    }
    expect(await cardStatistics(site.db, ruleset)).toMatchObject(said.cardStatistics);
    expect(await audit(site)).toMatchObject({ ok: true });
  });

  ifRulesChanged('has given each player their new starter deck, once', async () => {
    for (const { name, answer } of said.answers.filter(({ path }) => path === 'account.export')) {
      const starter = CURRENT_RULESET.starters[0];
      const given = (await players[name]!.api.deck.list()).filter(
        ({ id }) => !answer.decks.some((own) => own.id === id),
      );
      expect(given).toMatchObject([{ cards: starter.cards, playable: { standard: true } }]);
      const { collection } = (await players[name]!.api.account.export()) as typeof answer;
      const gifts = collection.copies.filter(({ id }) => !answer.collection.copies.some((own) => own.id === id));
      expect(new Set(gifts.map(({ origin }) => origin))).toEqual(new Set(['starter']));
      expect(collection.ledger).toHaveLength(answer.collection.ledger.length + 1);
    }
  });

  test('counts each game under the mode that its history shows', async () => {
    for (const { api } of Object.values(players)) {
      const { games } = await api.history.list({ limit: 200 });
      const counted = (await api.statistics.record()).modes.flatMap(({ mode, wins, losses, draws }) =>
        Object.entries({ win: wins, loss: losses, draw: draws }).flatMap(([result, count]) =>
          Array(count).fill(`${mode} ${result}`),
        ),
      );
      const played = games.filter(({ result }) => result !== 'aborted').map(({ mode, result }) => `${mode} ${result}`);
      expect(counted.sort()).toEqual(played.sort());
    }
  });

  test('has awarded what was earned before the upgrade', async () => {
    const { achievements } = await players.Keeper!.api.honour.mine();
    expect(achievements.map(({ id }) => id)).toEqual(expect.arrayContaining(['first-win', 'trader']));
  });

  test('guards its names from look-alikes', async () => {
    await expect(site.player('Herrnit')).rejects.toThrow('looks too like');
  });

  test('plays its live games to their ends, on the terms that they began with', async () => {
    const { Keeper: keeper, Þóra: thora, Hermit: hermit } = players;
    const { ranked, bot } = said.live;
    const before = await site.visitor.player.profile({ name: 'Keeper' });
    await playOn({ gameId: ranked, seats: [keeper!, thora!] });
    expect(await site.visitor.replay.get({ gameId: ranked })).toMatchObject({
      mode: 'ranked',
      result: { reason: 'life' },
      record: { setup: { rulesVersion: said.rulesVersion } },
    });
    const after = await site.visitor.player.profile({ name: 'Keeper' });
    expect(after.games).toBe(before.games + 1);
    expect(after.rating).not.toBe(before.rating);
    await site.settle();
    expect((await cardStatistics(site.db, ruleset)).games).toBe(said.cardStatistics.games + 1);
    expect((await keeper!.api.reward.forGame({ gameId: ranked }))!.withheld).not.toBe('no-rewards');

    await hermit!.api.game.concede({ gameId: bot });
    expect(await hermit!.api.reward.forGame({ gameId: bot })).toMatchObject({ withheld: 'no-rewards' });
    expect(await audit(site)).toMatchObject({ ok: true });
  });

  if (said.events) {
    test('goes on with its game by days, its run and its open event, and keeps its trophy', async () => {
      const { Keeper: keeper, Þóra: thora, Hermit: hermit } = players;
      const { seat } = await keeper!.api.game.get({ gameId: said.live.days });
      await playOn({ gameId: said.live.days, seats: seat === 0 ? [keeper!, hermit!] : [hermit!, keeper!] });
      expect(await keeper!.api.replay.get({ gameId: said.live.days })).toMatchObject({ result: { reason: 'life' } });

      const { run } = await thora!.api.run.current();
      await thora!.api.game.concede({ gameId: (await thora!.api.run.play({ id: run!.id })).gameId });
      expect((await thora!.api.run.current()).run).toMatchObject({ id: run!.id, losses: 2 });

      await keeper!.api.event.start({ id: said.events.open });
      expect(await site.visitor.event.get({ id: said.events.open })).toMatchObject({ state: 'running' });
      const [winner] = (await site.visitor.event.get({ id: said.events.over })).standings;
      expect(await site.visitor.event.trophies({ name: winner!.name })).toMatchObject([{ place: 1 }]);
      expect(await audit(site)).toMatchObject({ ok: true });
    });
  }

  test('honours its open offer, its recovery code, its ban and its deletion', async () => {
    const [offer] = await players.Þóra!.api.trade.inbox();
    await players.Þóra!.api.trade.accept({ id: offer!.id });
    await site.visitor.account.recover({ name: 'Keeper', recoveryCode: said.recoveryCode, password: PASSWORD });
    for (const name of ['Outlaw', 'Leaver']) await expect(signedIn(site, name)).rejects.toThrow();
    expect(await audit(site)).toMatchObject({ ok: true });
  });

  ifRulesChanged('refunds the weakened cards that it held, and no copy made since', async () => {
    const { collection } = players.Keeper!.api;
    const piles = await Promise.all(CURRENT_RULESET.weakened.map((card) => collection.copies({ card })));
    const old = piles.flat().filter(({ origin, finish }) => origin !== 'starter' && finish === 'normal');
    const costOf = (copies) => copies.reduce((sum, { card }) => sum + ECONOMY.craftCost[ruleset.card(card).rarity], 0);
    const before = await collection.get();
    expect(await collection.dissolve({ ...request(), copyIds: old.map(({ id }) => id) })).toEqual({
      dust: costOf(old),
    });
    expect((await collection.get()).boundDust).toBe(before.boundDust + costOf(old.filter(({ bound }) => bound)));

    const { card } = old[0]!;
    const { copies } = await collection.craft({ ...request(), cards: [card] });
    expect(await collection.dissolve({ ...request(), copyIds: [copies[0]!.id] })).toEqual({
      dust: dustValue(ruleset.card(card).rarity, 'normal'),
    });
    expect(await audit(site)).toMatchObject({ ok: true });
  });
});

test.each(KINDS)('a backup of schema 1, made on the embedded database, opens whole (%s)', async (kind) => {
  const site = new TestSite(kind);
  await site.open((db) => restoreBackup(db, join(FIXTURES, 'schema-1.backup')));
  onTestFinished(() => site.close());
  const { api } = await signedIn(site, 'Keeper');
  expect((await api.history.list()).games).toMatchObject([{ mode: 'ranked' }]);
  const gameId = (await api.queue.status()).gameId!;
  expect(await api.game.get({ gameId })).toMatchObject({ seq: 5, result: null });
  await api.game.concede({ gameId });
  expect(await audit(site)).toMatchObject({ ok: true });
});
