import { CURRENT_RULESET, deal, onlineOptions, plainCopies, type Copy, type Random, type Setup } from '@/engine';
import { randomDeck } from '@/engine/bot';

function anyDeck(random: Random): Copy[] {
  const built = random() < 0.4 && CURRENT_RULESET.archetypes[Math.floor(random() * CURRENT_RULESET.archetypes.length)];
  return plainCopies(built ? built.cards : randomDeck(CURRENT_RULESET, random));
}

/** Random decks teach every card, and the archetypes teach the games that people play. Half are mirror matches. */
export function trainingDeal(random: Random): Setup {
  const first = anyDeck(random);
  return deal(
    CURRENT_RULESET,
    [first, random() < 0.5 ? first : anyDeck(random)],
    onlineOptions(CURRENT_RULESET),
    random,
  );
}
