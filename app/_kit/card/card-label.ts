import { type CardDefinition, type Finish } from '@/engine';
import { isMade } from '@/engine/made/mark';

export const FINISH_NAMES: Record<Finish, string> = {
  normal: 'Normal',
  foil: 'Foil',
  'full-art': 'Full art',
  secret: 'Secret rare',
};

function numbersOf(definition: CardDefinition): string {
  if (definition.type === 'minion') return `, ${definition.attack} attack, ${definition.defence} defence`;
  if (definition.type === 'ritual') return `, ${definition.charges} charges, ${definition.activationCost} a use`;
  return '';
}

/** All that is printed on a card, as a sentence for a screen reader. */
export function cardLabel(definition: CardDefinition, finish: Finish = 'normal'): string {
  const { id, name, rarity, school, type, cost, text } = definition;
  const look = finish === 'normal' ? '' : `${FINISH_NAMES[finish].toLowerCase()} `;
  return `${name}, ${look}${isMade(id) ? 'player-made ' : ''}${rarity} ${school ? `${school} ` : ''}${type}, cost ${cost}${numbersOf(definition)}. ${text}`.trim();
}

/** Follows a card's label where a deck's sorcerer would pay more for it. */
export const dearerLabel = (card: CardDefinition, cost: number): string =>
  cost > card.cost ? ` Costs ${cost} in this deck.` : '';
