import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET, onlineOptions, setupSchema } from '@/engine';
import { CLASSIC } from '@/engine/cards/classic';
import { describeSite, type TestPlayer } from '../../testing';
import { pairQueue } from '../matchmaking';
import { games } from '.';

const OWN_CARD = { ...CLASSIC[0]!, id: 'my-own-card', name: 'My Own Card' };
const SETUP = {
  rulesVersion: 1,
  options: { ...onlineOptions(CURRENT_RULESET), testing: true },
  decks: [{ cards: [] }, { cards: [] }],
  position: { players: [{ life: 99 }, { life: 1 }] },
  ownCards: [OWN_CARD],
};
/** The parts of a setup, under every name by which an input might be passed on. */
const EXTRAS = { ...SETUP, setup: SETUP, terms: SETUP, ruleset: SETUP };

test('the setup that these tests send is one that the engine would take', () => {
  expect(setupSchema.safeParse(SETUP).error).toBeUndefined();
});

describeSite('a starting position and own cards from a client', (site) => {
  async function player() {
    const joined = await site.player();
    const { cards } = await joined.api.deck.get({ id: joined.deckId });
    return { ...joined, deckId: (await joined.api.deck.create({ ...EXTRAS, name: 'Mine', cards })).id };
  }

  async function challenge(a: TestPlayer, b: TestPlayer) {
    const clock = { ...EXTRAS, turnSeconds: 60, bankSeconds: 0 };
    const { id } = await a.api.challenge.create({ ...EXTRAS, deckId: a.deckId, anyDeck: true, clock });
    return (await b.api.challenge.accept({ ...EXTRAS, id, deckId: b.deckId })).gameId;
  }

  const WAYS_TO_BEGIN: Record<string, (a: TestPlayer, b: TestPlayer) => Promise<string | null>> = {
    challenge,
    async rematch(a, b) {
      const gameId = await challenge(a, b);
      await a.api.game.concede({ gameId });
      await a.api.challenge.rematch({ ...EXTRAS, gameId });
      return (await b.api.challenge.rematch({ ...EXTRAS, gameId })).gameId;
    },
    async queue(a, b) {
      for (const { api, deckId } of [a, b]) await api.queue.join({ ...EXTRAS, deckId, mode: 'ranked' });
      await pairQueue(site.services, 'ranked');
      return (await a.api.queue.status()).gameId;
    },
    bot: async ({ api, deckId }) => (await api.bot.start({ ...EXTRAS, deckId, level: 'novice' })).gameId,
  };

  test.each(Object.keys(WAYS_TO_BEGIN))('do not reach a game by %s', async (way) => {
    const gameId = await WAYS_TO_BEGIN[way]!(await player(), await player());
    const [game] = await site.db.select().from(games).where(eq(games.id, gameId!));
    const shuffled = { cards: expect.any(Array), redraw: expect.any(Array) };
    expect(game!.setup).toEqual({
      rulesVersion: CURRENT_RULESET.version,
      options: onlineOptions(CURRENT_RULESET),
      decks: [shuffled, shuffled],
    });
  });

  test('do not reach a deck', async () => {
    const { api } = await site.player();
    for (const card of [OWN_CARD.id, OWN_CARD]) {
      const deck = { ...EXTRAS, name: 'Mine', cards: [card] };
      await expect(api.deck.create(deck)).rejects.toMatchObject({ code: 'BAD_REQUEST' });
    }
  });

  test("do not reach a game's log", async () => {
    const pair = [await player(), await player()] as const;
    const gameId = await challenge(...pair);
    const { api } = pair[(await pair[0].api.game.get({ gameId })).seat!];
    // Dropping the extras and refusing the command are both safe.
    await api.game.submit({ ...EXTRAS, gameId, seq: 0, command: { ...EXTRAS, type: 'end' } }).catch(() => undefined);
    await api.game.concede({ ...EXTRAS, gameId });
    const { record } = await api.replay.get({ gameId });
    expect(record!.moves).not.toEqual([]);
    expect(JSON.stringify(record)).not.toMatch(/position|ownCards/);
  });
});
