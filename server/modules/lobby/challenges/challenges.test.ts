import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET, DEFAULT_DECK } from '@/engine';
import { describeOnPostgres, describeSite, type TestPlayer } from '@/server/testing';
import { startGame } from '@/server/testing/games';
import { challenges } from './tables';

const accept = ({ api, deckId }: TestPlayer, id: string) => api.challenge.accept({ id, deckId });
const send = async ({ api, deckId }: TestPlayer, terms = {}) => (await api.challenge.create({ deckId, ...terms })).id;

describeSite('challenges', (site) => {
  test('a link shows its format to anyone, and starts an unrated game in place of a ticket', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const terms = { clock: { turnSeconds: 20, bankSeconds: 0 }, format: 'anything' };
    const id = await send(a, terms);
    await a.api.queue.join({ deckId: a.deckId, mode: 'ranked' });
    expect(await site.visitor.challenge.get({ id })).toMatchObject({ from: a.name, status: 'open', ...terms });
    await expect(accept(a, id)).rejects.toThrow('your own');

    const { gameId } = await accept(b, id);
    expect(await accept(b, id)).toEqual({ gameId });
    expect(await a.api.queue.status()).toEqual({ state: 'playing', gameId });
    await a.api.game.concede({ gameId });
    const game = await b.api.game.get({ gameId });
    expect(game).toMatchObject({
      mode: 'challenge',
      clock: terms.clock,
      terms: { format: 'anything' },
      players: [{ rating: null }, { rating: null }],
    });
  });

  test('a Classic challenge refuses other cards, and is dealt under the first rules', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const classic = async (player: TestPlayer) => ({
      ...player,
      deckId: (await player.api.deck.create({ name: 'Default', cards: [...DEFAULT_DECK.cards] })).id,
    });
    const id = await send(await classic(a), { format: 'classic' });
    expect(await b.api.challenge.get({ id })).toMatchObject({ format: 'classic' });
    const later = CURRENT_RULESET.cards.find(({ set }) => set !== 'classic')!;
    const { id: deckId } = await b.api.deck.create({ name: 'Later', cards: [...DEFAULT_DECK.cards, later.id] });
    await expect(accept({ ...b, deckId }, id)).rejects.toThrow('that Classic does not have');
    expect(await b.api.game.get(await accept(await classic(b), id))).toMatchObject({
      terms: { format: 'classic', rewards: false },
      view: { rulesVersion: 1 },
    });
  });

  test('a challenge by name reaches one inbox, once, and only that player can answer', async () => {
    const [a, b, c] = [await site.player(), await site.player(), await site.player()];
    await send(a, { to: b.name });
    const id = await send(a, { to: b.name.toUpperCase() });
    expect(await b.api.challenge.mine()).toMatchObject([{ id, from: a.name, mine: false }]);
    await expect(accept(c, id)).rejects.toThrow('someone else');
    await expect(c.api.challenge.close({ id })).rejects.toThrow('not yours');

    await b.api.challenge.close({ id });
    expect((await a.api.challenge.get({ id })).status).toBe('declined');
    await expect(accept(b, id)).rejects.toThrow('no longer open');
  });

  test('a challenge expires, and a player has at most ten', async () => {
    const [a, b] = [await site.player(), await site.player()];
    const id = await send(a);
    for (let more = 0; more < 9; more++) await send(a);
    await expect(send(a)).rejects.toThrow('10 open challenges');
    await site.db
      .update(challenges)
      .set({ expiresAt: sql`now()` })
      .where(eq(challenges.id, id));
    expect((await b.api.challenge.get({ id })).status).toBe('expired');
    await expect(accept(b, id)).rejects.toThrow('no longer open');
  });

  test('the lobby lists the open challenges of those who are here', async () => {
    const a = await site.player();
    await send(a);
    const id = await send(a, { listed: true });
    expect(await site.visitor.challenge.listed()).toEqual([]);
    site.services.presence.enter(a.id);
    await site.services.presence.sync();
    expect(await site.visitor.challenge.listed()).toMatchObject([{ id }]);
    expect((await site.visitor.player.online()).players).toMatchObject([{ name: a.name, playing: false }]);
  });

  test('blocking hides and stops challenges, by name and by link', async () => {
    const [a, b] = [await site.player(), await site.player()];
    await send(a, { to: b.name });
    const link = await send(b);
    await b.api.player.block({ name: a.name, blocked: true });
    expect(await b.api.challenge.mine()).toMatchObject([{ id: link }]);
    await expect(send(a, { to: b.name })).rejects.toThrow('cannot challenge');
    await expect(accept(a, link)).rejects.toThrow('cannot challenge');
    await b.api.player.block({ name: a.name, blocked: false });
    await expect(accept(a, link)).resolves.toHaveProperty('gameId');
  });

  test('a rematch needs both players, and swaps the seats', async () => {
    const { gameId, seats } = await startGame(site);
    await expect(seats[0].api.challenge.rematch({ gameId })).rejects.toThrow('not over');
    await seats[0].api.game.concede({ gameId });
    const asked = await Promise.all(seats.map(({ api }) => api.challenge.rematch({ gameId })));
    const started = asked.flatMap((answer) => answer.gameId ?? []);
    expect(started).toHaveLength(1);
    expect((await seats[0].api.game.get({ gameId: started[0]! })).seat).toBe(1);
  });

  test('seats are drawn, not given to the challenger', async () => {
    const pair = [await site.player(), await site.player()];
    const firsts = new Set();
    // A fair draw fails this once in 2^39 runs.
    for (let games = 0; games < 40 && firsts.size < 2; games++) {
      const { gameId, seats } = await startGame(site, 'challenge', pair);
      firsts.add(seats[0].name);
      await seats[0].api.game.concede({ gameId });
    }
    expect(firsts.size).toBe(2);
  });
});

describeOnPostgres('racing for challenges', (site) => {
  test("of six players who accept one player's two links at once, one gets a game", async () => {
    const host = await site.player();
    const links = [await send(host), await send(host)];
    const guests = await Promise.all(Array.from({ length: 6 }, () => site.player()));
    const answers = await Promise.allSettled(guests.map((guest, index) => accept(guest, links[index % 2]!)));
    const outcomes = answers.map((answer) => (answer.status === 'fulfilled' ? 'game' : answer.reason.code));
    expect(outcomes.sort()).toEqual([...Array(5).fill('CONFLICT'), 'game']);
  });
});
