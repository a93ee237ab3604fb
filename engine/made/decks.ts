// How made cards get into a game: a player chooses some from a set, and they take places in an ordinary deck.
import type { CardId } from '../cards/definition';
import { sensibleDeck } from '../limited/choose';
import type { Ruleset } from '../rulesets/ruleset';
import { isMade } from './mark';

/** Why a deck cannot take these cards, or null. */
export function choiceFault({ ownCards, copyLimit, deckSize }: Ruleset, chosen: readonly CardId[]): string | null {
  if (chosen.length > deckSize) return `A deck has room for ${deckSize} cards.`;
  for (const id of chosen) {
    const card = ownCards.find((each) => each.id === id);
    if (!card) return 'One of those cards is not in this set. Look at the set again.';
    const most = copyLimit[card.rarity];
    if (chosen.filter((each) => each === id).length > most) return `A deck may hold only ${most} of ${card.name}.`;
  }
  return null;
}

/** The deck keeps its size, which would otherwise tell the opponent how many were chosen. Those that fit least go. */
export function deckWith(ruleset: Ruleset, deck: readonly CardId[], chosen: readonly CardId[]): CardId[] {
  return sensibleDeck(ruleset, [...chosen, ...deck.filter((id) => !isMade(id))], chosen);
}
