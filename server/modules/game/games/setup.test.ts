import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { CURRENT_RULESET, onlineOptions, setupSchema } from '@/engine';
import { CLASSIC } from '@/engine/cards/classic';
import { pairQueue } from '@/server/modules/lobby';
import { describeSite, type TestPlayer } from '@/server/testing';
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
  const player = () => site.player();

  /** Makes the call, after seeing it refused with each of the extras. */
  async function probe<Input, Output>(procedure: (input: Input) => Promise<Output>, input: Input) {
    for (const [field, value] of Object.entries(EXTRAS)) {
      await expect(procedure({ ...input, [field]: value })).rejects.toThrow(field);
    }
    return procedure(input);
  }

  async function challenge(a: TestPlayer, b: TestPlayer) {
    const clock = { turnSeconds: 60, bankSeconds: 0 };
    const { id } = await probe(a.api.challenge.create, { deckId: a.deckId, format: 'anything', clock });
    return (await probe(b.api.challenge.accept, { id, deckId: b.deckId })).gameId;
  }

  const WAYS_TO_BEGIN: Record<string, (a: TestPlayer, b: TestPlayer) => Promise<string | null>> = {
    challenge,
    async rematch(a, b) {
      const gameId = await challenge(a, b);
      await a.api.game.concede({ gameId });
      await probe(a.api.challenge.rematch, { gameId });
      return (await probe(b.api.challenge.rematch, { gameId })).gameId;
    },
    async queue(a, b) {
      for (const { api, deckId } of [a, b]) await probe(api.queue.join, { deckId, mode: 'ranked' });
      await pairQueue(site.services, 'ranked');
      return (await a.api.queue.status()).gameId;
    },
    bot: async ({ api, deckId }) => (await probe(api.bot.start, { deckId, level: 'novice' })).gameId,
  };

  test.each(Object.keys(WAYS_TO_BEGIN))('do not reach a game by %s', async (way) => {
    const gameId = await WAYS_TO_BEGIN[way]!(await player(), await player());
    const [game] = await site.db.select().from(games).where(eq(games.id, gameId!));
    const shuffled = { cards: expect.any(Array), sorcerer: expect.any(String) };
    expect(game!.setup).toEqual({
      rulesVersion: CURRENT_RULESET.version,
      options: onlineOptions(CURRENT_RULESET),
      decks: [shuffled, shuffled],
    });
  });

  test('do not reach a deck', async () => {
    const { api } = await site.player();
    for (const card of [OWN_CARD.id, OWN_CARD]) {
      const deck = { name: 'Mine', cards: [card] };
      await expect(api.deck.create(deck)).rejects.toMatchObject({ code: 'BAD_REQUEST' });
    }
  });

  test("do not reach a game's log", async () => {
    const pair = [await player(), await player()] as const;
    const gameId = await challenge(...pair);
    const { api } = pair[(await pair[0].api.game.get({ gameId })).seat!];
    // Dropping the extras and refusing the command are both safe.
    await api.game.submit({ gameId, seq: 0, command: { ...EXTRAS, type: 'end' } }).catch(() => undefined);
    await probe(api.game.concede, { gameId });
    const { record } = await api.replay.get({ gameId });
    expect(record!.moves).not.toEqual([]);
    expect(JSON.stringify(record)).not.toMatch(/position|ownCards/);
  });
});
