import { randomUUID } from 'node:crypto';
import { newMadeCard } from '../../../testing/workshop';
import { access, FORBIDDEN, MISSING, OK, SIGN_IN } from '../scene';

export default access(async ({ owner }) => {
  const card = newMadeCard();
  const set = { id: randomUUID(), name: 'Mine', cardIds: [card.id] };
  await owner.api.workshop.saveCard({ card });
  await owner.api.workshop.saveSet(set);
  return {
    cards: [undefined, SIGN_IN, OK],
    card: [card, OK, OK],
    saveCard: [{ card: { ...card, name: 'Taken' } }, SIGN_IN, FORBIDDEN],
    deleteCard: [card, SIGN_IN, OK],
    gallery: [{}, OK, OK],
    publish: [{ id: card.id, published: true }, SIGN_IN, MISSING],
    like: [{ id: card.id, liked: true }, SIGN_IN, FORBIDDEN],
    sets: [undefined, SIGN_IN, OK],
    set: [set, OK, OK],
    saveSet: [{ ...set, cardIds: [] }, SIGN_IN, FORBIDDEN],
    deleteSet: [set, SIGN_IN, OK],
  };
});
