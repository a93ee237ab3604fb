import { ARCHETYPES, deal, ONLINE_OPTIONS, plainCopies, type Copy, type Random, type Setup } from '@/engine';
import { randomDeck } from '@/engine/bot';

function anyDeck(random: Random): Copy[] {
  const built = random() < 0.4 && ARCHETYPES[Math.floor(random() * ARCHETYPES.length)];
  return plainCopies(built ? built.cards : randomDeck(random));
}

/** Random decks teach every card, and the archetypes teach the games that people play. Half are mirror matches. */
export function trainingDeal(random: Random): Setup {
  const first = anyDeck(random);
  return deal([first, random() < 0.5 ? first : anyDeck(random)], ONLINE_OPTIONS, random);
}
