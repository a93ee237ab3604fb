import { randomUUID } from 'node:crypto';
import { MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { call, each, flood, fresh, given, longest, once, refused, type Stage, times } from '@/server/testing/limits';
import { FRIEND, HOARDER } from '@/server/testing/limits/seed';
import { LONG_DECK } from '@/server/testing/long-game';

async function gift({ me }: Stage, index: number) {
  const { mine } = await me.trade.binders.query({ name: FRIEND });
  return { requestId: randomUUID(), to: FRIEND, give: [mine[index]!.id], get: [] };
}

async function request({ friend }: Stage): Promise<{ id: string }> {
  const { theirs } = await friend.trade.binders.query({ name: HOARDER });
  return friend.trade.offer.mutate({ requestId: randomUUID(), to: HOARDER, give: [], get: [theirs.at(-1)!.id] });
}

export default {
  'reward.forGame': longest,
  ...each('card.list collection.get collection.spares deck.list deck.banned reward.today', call()),
  ...each('statistics.record statistics.cards statistics.matchups trade.list trade.inbox', call()),
  'collection.copies': given({ card: 'air-elemental' }),
  'collection.buyPack': refused(() => fresh({ count: MOST_PACKS_AT_ONCE })),
  'collection.openPack': flood(() => fresh({ count: MOST_PACKS_AT_ONCE })),
  'collection.dissolve': flood(({ spareCopies }) => fresh({ copyIds: spareCopies }), 5),
  'collection.craft': flood(() => fresh({ cards: LONG_DECK.map(() => 'air-elemental') })),
  'deck.get': call(({ deckId }) => ({ id: deckId })),
  'deck.publish': call(({ deckId }) => ({ id: deckId })),
  'deck.browse': given({ affordable: true }),
  'deck.withCode': given({ code: 'S'.repeat(300) }),
  'deck.withdraw': given({ id: 1 }),
  'deck.create': flood(() => fresh({ name: 'Long', cards: LONG_DECK })),
  'deck.import': refused(() => fresh({ name: 'Typos', text: times(15_000, (line) => `1 Hasty ${line}`).join('\n') })),
  'deck.save': once(async ({ me }) => {
    const { id, version } = (await me.deck.list.query()).find(({ name }) => name === 'Long')!;
    return { id, version, name: 'Longer', cards: LONG_DECK };
  }),
  'deck.delete': once(async ({ me }) => ({
    id: (await me.deck.list.query()).find(({ name }) => name === 'Longer')!.id,
  })),
  'trade.binders': given({ name: FRIEND }),
  'trade.offer': flood(gift, 2),
  'trade.withdraw': once(async (stage) => ({ id: (await stage.me.trade.offer.mutate(await gift(stage, 9))).id })),
  ...each(
    'trade.decline trade.accept',
    once(async (stage) => ({ id: (await request(stage)).id })),
  ),
};
