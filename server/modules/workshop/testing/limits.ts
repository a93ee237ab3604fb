import { MADE_LIMITS } from '@/engine/made';
import { call, each, flood, given, once } from '@/server/testing/limits';
import { newMadeCard } from '@/server/testing/workshop';

export default {
  ...each('workshop.cards workshop.sets', call()),
  'workshop.gallery': given({}),
  'workshop.card': call(({ cardIds }) => ({ id: cardIds[0] })),
  'workshop.set': call(({ setId }) => ({ id: setId })),
  'workshop.saveCard': flood(() => ({ card: newMadeCard() })),
  'workshop.publish': call(({ cardIds }, index) => ({ id: cardIds[index], published: true })),
  'workshop.like': once(async ({ friend }) => {
    const card = newMadeCard();
    await friend.workshop.saveCard.mutate({ card });
    await friend.workshop.publish.mutate({ id: card.id, published: true });
    return { id: card.id, liked: true };
  }),
  'workshop.saveSet': flood(({ setId, cardIds }) => ({
    id: setId,
    name: 'Moths',
    cardIds: cardIds.slice(0, MADE_LIMITS.cardsInSet),
  })),
  'workshop.deleteCard': call(({ cardIds }, index) => ({ id: cardIds[index] })),
  'workshop.deleteSet': call(({ setId }) => ({ id: setId })),
};
