import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import { CHAPTERS, ENCOUNTERS, VISITOR_ENCOUNTERS } from '@/engine/solo';
import { winAsVisitor } from '@/engine/solo/testing/visitor';
import { auditLedger } from '@/server/modules/collection';
import { auditGames, liveGames } from '@/server/modules/game';
import { SITE_NOW } from '@/server/platform/site-clock';
import { describeOnPostgres, describeSite, PASSWORD, type TestPlayer } from '@/server/testing';
import { decide } from '@/server/testing/solo';
import { listFeats } from '.';

const [first, second] = [ENCOUNTERS[0]!, ENCOUNTERS[1]!];
function visitorWin(where: (typeof ENCOUNTERS)[number], rulesVersion?: number) {
  const { encounter, starter, seed, commands } = winAsVisitor(where, rulesVersion);
  return { encounter, starter, seed, commands, rulesVersion };
}
const start = async ({ api, deckId }: TestPlayer, encounter = first.id) =>
  (await api.campaign.start({ encounter, deckId })).gameId;
const copiesOf = async ({ api }: TestPlayer) =>
  (await api.collection.get()).cards.reduce((sum, { count }) => sum + count, 0);

describeSite('the campaign', (site) => {
  test('an encounter is an ordinary game with a twist and a name, which takes no live seat', async () => {
    const player = await site.player();
    const { api, deckId } = player;
    const gameId = await start(player);
    const game = await api.game.get({ gameId });
    expect(game).toMatchObject({ mode: 'campaign', seat: 0, players: [{}, { name: first.name, character: first.id }] });
    expect(game.view.players[1].life).toBe(first.twist.foe!.life);
    expect((await api.queue.status()).gameId).toBeNull();
    const [timing] = await site.db
      .select({ days: sql`(${liveGames.deadline} - ${SITE_NOW}) / 86400000.0`.mapWith(Number) })
      .from(liveGames)
      .where(eq(liveGames.gameId, gameId));
    expect(timing!.days).toBeCloseTo(14);

    expect(await start(player)).toBe(gameId);
    await api.game.concede({ gameId: (await api.bot.start({ deckId, level: 'novice' })).gameId });
    await api.game.concede({ gameId });
    expect(await api.campaign.progress()).toEqual({ feats: [], won: [], playing: null });
    expect((await api.history.list({ opponent: 'miller' })).games).toMatchObject([
      { id: gameId, opponent: { name: first.name } },
    ]);
    expect((await api.replay.get({ gameId })).record).toMatchObject({ players: [player.name, first.name] });
  });

  test('encounters open in order, one at a time, and a prize is paid once', async () => {
    const player = await site.player();
    const before = await copiesOf(player);
    await expect(start(player, second.id)).rejects.toThrow('before this one');
    await expect(start(player, 'nobody')).rejects.toThrow('no such encounter');
    for (let win = 0; win < 2; win++) await decide(site, player, await start(player), 'win');
    expect(await copiesOf(player)).toBe(before + first.prize.length);
    expect(await player.api.collection.copies({ card: first.prize[0]! })).toContainEqual(
      expect.objectContaining({ origin: 'prize', bound: true }),
    );
    expect(await player.api.collection.get()).toMatchObject({ dust: ECONOMY.welcomeDust + ECONOMY.goalDust });

    const gameId = await start(player, second.id);
    await expect(start(player)).rejects.toThrow('another encounter');
    const restarted = player.on(await site.anotherServer());
    expect(await restarted.campaign.next()).toMatchObject({ won: 1, encounter: { id: second.id }, gameId });
  });

  test('the whole campaign can be stored and won, and each chapter leaves a deck fit for the queues', async () => {
    const player = await site.player();
    for (const { id } of ENCOUNTERS) await decide(site, player, await start(player, id), 'win');
    expect((await player.api.deck.list()).slice(1)).toMatchObject(
      CHAPTERS.map(({ deck }) => ({ name: deck.name, playable: { standard: true } })),
    );
    expect(await player.api.campaign.next()).toMatchObject({ won: ENCOUNTERS.length, encounter: null });
    expect([await auditLedger(site.db), await auditGames(site.db)].flat()).toEqual([]);
  });

  test('a visitor’s wins are played again, and a forged or repeated one earns nothing', async () => {
    const player = await site.player();
    const before = await copiesOf(player);
    // The first was kept by a page of rules 2, which named no version.
    const games = VISITOR_ENCOUNTERS.map((each, at) =>
      visitorWin(each, at === 0 ? undefined : CURRENT_RULESET.version),
    );
    const forged = games.with(1, { ...games[1]!, commands: games[0]!.commands });
    expect(await player.api.campaign.claim({ games: forged })).toEqual({ kept: [first.id], paid: [first.id] });
    expect(await player.api.campaign.claim({ games: forged })).toEqual({ kept: [first.id], paid: [] });
    for (let claim = 0; claim < 2; claim++) await player.api.campaign.claim({ games });
    expect(await copiesOf(player)).toBe(before + VISITOR_ENCOUNTERS.flatMap(({ prize }) => prize).length);

    const beyond = visitorWin(ENCOUNTERS[VISITOR_ENCOUNTERS.length]!);
    expect(await player.api.campaign.claim({ games: [beyond] })).toEqual({ kept: [], paid: [] });
    const endless = { ...beyond, commands: Array(501).fill({ type: 'end' }) };
    await expect(player.api.campaign.claim({ games: [endless] })).rejects.toThrow('at most 500');
  });

  test('deleting an account concedes its encounter and forgets its progress', async () => {
    const player = await site.player();
    await decide(site, player, await start(player), 'win');
    const gameId = await start(player, second.id);
    await player.api.account.delete({ password: PASSWORD });
    expect((await site.visitor.game.get({ gameId })).result).toEqual({ winner: 1, reason: 'concession' });
    expect(await listFeats(site.db, player.id)).toEqual([]);
  });
});

describeOnPostgres('the campaign in several tabs', (site) => {
  test('they start one game, and are paid one prize', async () => {
    const player = await site.player();
    const before = await copiesOf(player);
    const [gameId, ...others] = await Promise.all([start(player), start(player), start(player)]);
    expect(others).toEqual([gameId, gameId]);
    const claim = () => player.api.campaign.claim({ games: [visitorWin(first)] });
    await Promise.all([claim(), claim(), decide(site, player, gameId, 'win')]);
    expect(await copiesOf(player)).toBe(before + first.prize.length);
  });
});
