import { expect, test } from 'vitest';
import { applyMove, LONGEST_GAME, plainCopies, RULESET_1, RULESETS, type Setup, startGame, viewFor } from '@/engine';
import { activated, friends, give, minion, ready, self } from '@/engine/cards/vocabulary';
import { framesOf, readGameFile, writeGameFile } from '@/engine/files';
import { GROWERS, setupWith } from '@/engine/made/testing/grow';
import { describeSite, type TestPlayer } from '@/server/testing';
import { startGame as start } from '@/server/testing/games';
import { longGame, pileOn, storeGame } from '@/server/testing/long-game';
import { openPage } from '@/server/testing/page';
import { auditGames } from '.';

test('the frames of a long game are its positions, in whatever order they are read', () => {
  const game = longGame(RULESET_1, 650);
  const states = [startGame(game.setup).state];
  for (const move of game.moves) states.push(applyMove(states.at(-1), move).state);
  const frames = framesOf(game);
  expect(frames).toHaveLength(651);
  for (const seq of [650, 3, 1, 2, 401, 402, 402, 400, 649, 0]) {
    expect(viewFor(frames[seq].state, 0)).toEqual(viewFor(states[seq], 0));
  }
});

describeSite('long games', (site) => {
  async function stored(game: Parameters<typeof storeGame>[2]) {
    const { gameId, seats } = await start(site, 'challenge', undefined, null);
    await storeGame(site.db, gameId, game);
    const services = await site.anotherServer();
    return { gameId, services, players: seats, seats: seats.map((player: TestPlayer) => player.on(services)) };
  }

  test.each(RULESETS)('under rules $version, reading one takes under 2.5 KB a move', async (ruleset) => {
    const { setup, moves } = longGame(ruleset, 1000);
    // Nightfall may end it sooner, and only a live game can be stored this way.
    const { gameId, seats } = await stored({ setup, moves: moves.slice(0, -1) });
    const game = await seats[0].game.get({ gameId });
    expect(JSON.stringify(game).length / game.seq).toBeLessThan(2500);
    expect(game.log.at(-1).seq).toBe(game.seq);
  });

  test('a page that is far behind is brought to the present by one message, and then gets each move', async () => {
    const { gameId, services, seats, players } = await stored(longGame(RULESET_1, 300));
    const page = openPage(services, players[0]);
    const { progress } = await page.follow('game.poll', { gameId, seq: 10 });
    expect(progress.log.map(({ seq }) => seq)).toEqual(Array.from({ length: 290 }, (_, i) => 11 + i));
    expect(progress.view).toEqual((await seats[0].game.get({ gameId })).view);
    const secrets = progress.log.flatMap(({ events }) => events).filter((e) => e.type === 'drew' && e.seat === 1);
    expect(new Set(secrets.map(({ drawn }) => drawn))).toEqual(new Set([null]));

    await seats[1].game.concede({ gameId });
    expect(page.news('game.poll').at(-1).progress).toMatchObject({
      seq: 301,
      log: [{ seq: 301, events: [{ type: 'game-ended' }] }],
    });
  });

  test('game.watch gives an enchanted minion whole', async () => {
    const { gameId, seats } = await stored(longGame(RULESET_1, 100));
    for await (const [, { events, view }] of await seats[0].game.watch({ gameId, lastEventId: 90 })) {
      const event = events.find(({ type }) => type === 'enchanted');
      if (!event) continue;
      expect(event.minion.steps.length).toBeGreaterThan(20);
      expect(event.minion).toEqual(view.players[event.seat].minions[0]);
      break;
    }
  });

  test('the last allowed move draws the game, which can be exported and read back', async () => {
    const { gameId, seats } = await stored(longGame(RULESET_1, LONGEST_GAME.moves - 2));
    for (const result of [null, { winner: null, reason: 'length-limit' }]) {
      const { api, game } = await seats[0].game.get({ gameId }).then(async ({ view }) => {
        const api = seats[view.active];
        return { api, game: await api.game.get({ gameId }) };
      });
      await api.game.submit({ gameId, seq: game.seq, command: pileOn(game) });
      expect((await api.game.get({ gameId })).result).toEqual(result);
    }
    const { record } = await seats[0].replay.get({ gameId });
    expect(record.moves).toHaveLength(LONGEST_GAME.moves + 1);
    expect(readGameFile(writeGameFile(record))).toMatchObject({ ok: true, game: { hash: record.hash } });
    expect(await auditGames(site.db)).toEqual([]);
  });

  test('a game of few moves and many events is drawn too, and its log is cut', async () => {
    const abilities = [activated(0, ...Array(3).fill(give(friends, 1, 0)), ready(self))];
    const card = minion('Perpetuum', { cost: 0, rarity: 'epic', attack: 0, defence: 9, abilities, flavour: '' });
    const deck = { cards: plainCopies(['haste']) };
    const { options } = longGame(RULESET_1, 0).setup;
    const position = { players: [{ minions: Array(5).fill({ card: card.id }) }, {}] };
    const setup: Setup = { rulesVersion: 1, options, ownCards: [card], position, decks: [deck, deck] };
    const { state } = startGame(setup);
    const move = { author: 0, command: { type: 'use', minion: state.players[0].minions[0].card.id } };
    const enough = Math.ceil(LONGEST_GAME.events / applyMove(state, move).events.length);
    expect(enough).toBeLessThan(LONGEST_GAME.moves);

    const { gameId, seats } = await stored({ setup, moves: Array(enough - 1).fill(move) });
    await seats[0].game.submit({ gameId, seq: enough - 1, command: move.command });
    const { result, log } = await seats[0].game.get({ gameId });
    expect(result).toEqual({ winner: null, reason: 'length-limit' });
    expect(log.flatMap(({ events }) => events).length).toBeLessThanOrEqual(2000);
  });

  test('a move that piles too much on a minion draws the game, which stays small and replays', async () => {
    const setup = setupWith(GROWERS['triggers on one minion']);
    const { gameId, seats } = await stored({ setup, moves: [] });
    const command = { type: 'use', minion: startGame(setup).state.players[0].minions[0].card.id };
    let game = await seats[0].game.get({ gameId });
    while (!game.result) {
      await seats[0].game.submit({ gameId, seq: game.seq, command });
      game = await seats[0].game.get({ gameId });
    }
    expect(game).toMatchObject({ seq: 36, result: { winner: null, reason: 'length-limit' } });
    expect(JSON.stringify(game).length).toBeLessThan(500_000);
    expect(await auditGames(site.db)).toEqual([]);
  });
});
