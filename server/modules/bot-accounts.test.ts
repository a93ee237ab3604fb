import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { CURRENT_RULESET } from '@/engine';
import { describeSite, PASSWORD, type TestPlayer } from '../testing';
import { contest, playOn, startGame, startGameByDays, type TestGame } from '../testing/games';
import { signIn } from './account';
import { advanceTournaments } from './tournaments';

const refused = (code: string) => ({ refusal: { code } });

async function win(game: TestGame, winner: TestPlayer) {
  await contest(game);
  await game.seats.find((seat) => seat !== winner)!.api.game.concede({ gameId: game.gameId });
}

describeSite('a bot account', (site) => {
  test('wears its label wherever it is named, and is found with or without it', async () => {
    const [bot, person, host] = [await site.player('Oak bot', true), await site.player(), await site.staff('host')];
    const name = '[BOT] Oak bot';
    for (const typed of ['oak bot', name]) {
      expect(await site.visitor.player.profile({ name: typed })).toMatchObject({ name, bot: true });
      expect(await signIn(site.services, '127.0.0.1', typed, PASSWORD)).toMatchObject({ id: bot.id });
    }
    const { gameId } = await startGame(site, 'challenge', [person, bot]);
    await bot.api.game.concede({ gameId });
    expect((await person.api.history.list()).games[0]!.opponent.name).toBe(name);
    expect((await site.visitor.replay.get({ gameId })).record!.players).toContain(name);

    await host.api.moderation.rename({ name, to: 'Elm' });
    expect(await bot.api.account.me()).toMatchObject({ name: '[BOT] Elm', bot: true });
    await expect(site.player('Elm')).rejects.toMatchObject(refused('name-taken'));
    await expect(site.player('Friendly b0t')).rejects.toMatchObject(refused('name-for-bots'));
    await expect(site.player('[BOT] Ash')).rejects.toThrow('starts with a letter');
    await expect(site.player('Master bot', true)).rejects.toThrow('reserved');
  });

  test('plays any deck without a collection, and a game with one pays nobody', async () => {
    const [bot, person] = [await site.bot(), await site.player()];
    const { id } = await bot.api.deck.create({ name: 'Dear', cards: [...CURRENT_RULESET.archetypes[0].cards] });
    expect((await bot.api.deck.list()).map(({ playable }) => playable.standard && playable.open)).toEqual(
      Array(CURRENT_RULESET.starters.length + 1).fill(true),
    );
    const game = await startGame(site, 'challenge', [person, { ...bot, deckId: id }]);
    await playOn(game);
    for (const { api } of game.seats)
      expect(await api.reward.forGame({ gameId: game.gameId })).toEqual({ lines: [], withheld: 'bot-account' });
    await win(await startGame(site, 'challenge', [person, bot]), bot);
    expect(await bot.api.collection.get()).toMatchObject({ gold: 0, dust: 0, packs: 0, cards: [] });
    await win(await startGame(site, 'challenge', [person, bot]), person);
    await site.settle();
    for (const { api } of [bot, person]) expect((await api.honour.mine()).achievements).toEqual([]);
  });

  test('is kept out of the queues, the lobby’s list, trades, office, and all that pays', async () => {
    const [bot, person, host] = [await site.bot(), await site.player(), await site.staff('host')];
    const { api, deckId } = bot;
    const listed = await person.api.challenge.create({ deckId: person.deckId, listed: true });
    const event = await person.api.event.create({ name: 'People only' });
    for (const call of [
      () => api.queue.join({ deckId, mode: 'casual' }),
      () => api.queue.join({ deckId, mode: 'ranked' }),
      () => api.challenge.create({ deckId, listed: true }),
      () => api.challenge.accept({ ...listed, deckId }),
      () => api.challenge.meet({ ...listed, deckId }),
      () => api.event.join({ ...event, deckId }),
      () => person.api.event.add({ ...event, name: bot.name }),
      () => api.campaign.start({ encounter: 'any', deckId }),
      () => api.campaign.claim({ games: [] }),
      () => api.run.start(),
      () => api.account.setPrivateHistory({ privateHistory: true }),
      () => api.event.create({ name: 'For people', rated: true }),
      () => host.api.host.setRole({ name: bot.name, role: 'moderator' }),
      () => api.trade.binders({ name: person.name }),
      () => person.api.trade.offer({ requestId: randomUUID(), to: bot.name, give: [randomUUID()], get: [] }),
      () => host.api.host.grantPacks({ name: bot.name, count: 1 }),
    ])
      await expect(call()).rejects.toMatchObject(refused('not-for-bots'));
  });

  test('is rated only against another, on a board of their own', async () => {
    const [first, second, person] = [await site.bot(), await site.bot(), await site.player()];
    const link = await person.api.challenge.create({ deckId: person.deckId, rated: true, clock: { days: 1 } });
    for (const call of [
      () => startGameByDays(person, first, 1, true),
      () => startGameByDays(first, person, 1, true),
      () => first.api.challenge.create({ deckId: first.deckId, rated: true }),
      () => first.api.challenge.accept({ ...link, deckId: first.deckId, rated: true }),
    ])
      await expect(call()).rejects.toMatchObject(refused('rated-with-bot'));

    const api = await site.holding((await first.api.token.create({ name: 'Bot', scopes: ['play'] })).token);
    await api.queue.status();
    const { id } = await api.challenge.create({ deckId: first.deckId, to: second.name, rated: true });
    const { gameId } = await second.api.challenge.accept({ id, deckId: second.deckId, rated: true });
    const program = { ...first, api };
    await win(
      { gameId, seats: (await api.game.get({ gameId })).seat === 0 ? [program, second] : [second, program] },
      program,
    );

    const board = await site.visitor.player.leaderboard({ pool: 'bots' });
    expect(board.map(({ name }) => name)).toEqual([first.name, second.name]);
    expect(await site.visitor.player.profile({ name: first.name })).toMatchObject({
      rating: board[0]!.rating,
      games: 1,
      seasons: [],
    });
    expect(await site.visitor.player.leaderboard()).toEqual([]);
    await site.settle();
    expect((await site.visitor.statistics.cards()).games).toBe(0);
  });

  test('plays an event that admits bots, and takes its place but no prize', async () => {
    const [bot, host] = [await site.bot(), await site.staff('host')];
    await expect(host.api.event.create({ name: 'Mixed', bots: true, rated: true })).rejects.toThrow('unrated');
    const event = await host.api.event.create({ name: 'Mixed', bots: true, rounds: 1 });
    for (const { api, deckId } of [bot, host]) await api.event.join({ ...event, deckId });
    await host.api.event.start(event);
    const until = (read: () => Promise<unknown>) => expect.poll(() => advanceTournaments(site.services).then(read));
    await until(async () => (await bot.api.queue.status()).state).toBe('playing');
    const gameId = (await bot.api.queue.status()).gameId!;
    await win({ gameId, seats: (await bot.api.game.get({ gameId })).seat === 0 ? [bot, host] : [host, bot] }, bot);
    await until(async () => (await host.api.event.get(event)).state).toBe('finished');

    await site.settle();
    expect((await host.api.honour.mine()).achievements).toEqual([]);
    expect(await host.api.host.awardPrizes({ eventId: event.id, packs: [3, 1] })).toBe(1);
    expect((await host.api.event.get(event)).standings[0]).toMatchObject({
      name: bot.name,
      place: 1,
      prizePacks: null,
    });
  });
});
