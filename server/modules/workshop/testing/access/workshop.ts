import { randomUUID } from 'node:crypto';
import { access, FORBIDDEN, MISSING, OK, SIGN_IN } from '@/server/testing/access';
import { newMadeCard } from '@/server/testing/workshop';

export default access(async ({ owner }) => {
  const card = newMadeCard();
  const set = { id: randomUUID(), name: 'Mine', cardIds: [card.id] };
  await owner.api.workshop.saveCard({ card });
  await owner.api.workshop.saveSet(set);
  return {
    cards: [undefined, SIGN_IN, OK],
    card: [{ id: card.id }, OK, OK],
    saveCard: [{ card: { ...card, name: 'Taken' } }, SIGN_IN, FORBIDDEN],
    deleteCard: [{ id: card.id }, SIGN_IN, OK],
    gallery: [{}, OK, OK],
    publish: [{ id: card.id, published: true }, SIGN_IN, MISSING],
    like: [{ id: card.id, liked: true }, SIGN_IN, FORBIDDEN],
    sets: [undefined, SIGN_IN, OK],
    set: [{ id: set.id }, OK, OK],
    saveSet: [{ ...set, cardIds: [] }, SIGN_IN, FORBIDDEN],
    deleteSet: [{ id: set.id }, SIGN_IN, OK],
  };
});
