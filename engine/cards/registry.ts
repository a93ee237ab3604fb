import { spell } from './builders';
import { CLASSIC } from './classic';
import type { CardDefinition, CardId, Keyword, SetId } from './definition';
import { slug } from './names';
import { asOf, RULES_VERSION, SUPERSEDED } from './versions';
import { VIGIL } from './vigil';

export const CARDS: readonly CardDefinition[] = [...CLASSIC, ...VIGIL];

export const SETS: readonly { id: SetId; name: string; description: string }[] = [
  { id: 'classic', name: 'Classic', description: 'The cards that the game began with.' },
  { id: 'vigil', name: 'The Long Vigil', description: 'Guards, graves and hoarded magic, from dusk until dawn.' },
];

export const KEYWORDS: Record<Keyword, { name: string; tooltip: string }> = {
  guard: { name: 'Guard', tooltip: 'While you have a guard, enemy minions can attack only your guards.' },
  ward: { name: 'Ward', tooltip: 'The next damage to this minion is prevented, and breaks the ward.' },
  swift: { name: 'Swift', tooltip: 'Enters play with an action.' },
  arrival: { name: 'Arrival', tooltip: 'Happens when you play this card from your hand, before anything reacts.' },
  'last-breath': { name: 'Last breath', tooltip: 'Happens when this minion dies, just before it leaves the board.' },
  hoard: { name: 'Hoard', tooltip: 'Needs at least this much magic left in your stock. That magic is not spent.' },
};

/** Stands in for a card that the viewer can't see. It is in no set, and nobody can afford it. */
export const HIDDEN = spell('Hidden', { cost: 1_000_000, rarity: 'common', effects: [], flavour: '' })('classic');

const BY_ID = new Map([...CARDS, HIDDEN].map((definition) => [definition.id, definition]));

/** The card with this id, as it stood in a version of the rules. Throws on an unknown id; see `findCard`. */
export function card(id: CardId, rulesVersion = RULES_VERSION): CardDefinition {
  const current = BY_ID.get(id);
  if (!current) throw new Error(`There is no card with the id "${id}".`);
  return rulesVersion === RULES_VERSION ? current : asOf(rulesVersion, current, SUPERSEDED);
}

/** Looks a card up by its id or its name, whatever the case, spacing, accents and punctuation. */
export function findCard(idOrName: string): CardDefinition | undefined {
  const found = BY_ID.get(slug(idOrName));
  return found === HIDDEN ? undefined : found;
}
