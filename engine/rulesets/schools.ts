import type { CardDefinition, CardId, School } from '../cards/definition';
import { SCHOOLS } from '../cards/spec';
import type { Rules, Ruleset } from './ruleset';

/** What a card costs a player with this sorcerer. With none, that is its printed cost. */
export function costFor({ schools }: Rules, sorcerer: School | null, { cost, school }: CardDefinition): number {
  return schools && sorcerer && school && school !== sorcerer ? cost + schools.surcharge : cost;
}

export function powerOf({ schools, card }: Ruleset, sorcerer: School | null): CardDefinition | null {
  return schools && sorcerer ? card(schools.sorcerers[sorcerer].power.id) : null;
}

/** The sorcerer of a deck that names none: that of the school with most cards in it, and the earlier of two equals. */
export function usualSorcerer({ card }: Ruleset, cards: readonly CardId[]): School {
  const copiesOf = (school: School): number => cards.filter((id) => card(id).school === school).length;
  return SCHOOLS.reduce((best, school) => (copiesOf(school) > copiesOf(best) ? school : best));
}

/** The sorcerer of a deck that is being built. Until it has a card of some school, there is none, and no card is dearer. */
export function sorcererSoFar(ruleset: Ruleset, cards: readonly CardId[], named?: School | null): School | null {
  return named ?? (cards.some((id) => ruleset.card(id).school) ? usualSorcerer(ruleset, cards) : null);
}
