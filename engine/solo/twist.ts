import type { CardDefinition, CardId } from '../cards/definition';
import { countCards } from '../decks/write';
import type { Position } from '../rules/position';
import type { Random } from '../rules/random';
import { deal, onlineOptions, plainCopies, type Setup } from '../rules/setup';
import { CURRENT_RULESET, rulesetOf } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';
import { counted } from '../text';
import type { EncounterDesign, Twist } from './encounter';

/** The rules and the table that an encounter begins with. */
export function scenarioOf(
  { you = {}, foe = {}, turn, ownCards }: Twist,
  rulesVersion = CURRENT_RULESET.version,
): { ruleset: Ruleset; position: Position } {
  return {
    ruleset: rulesetOf({ rulesVersion, ownCards }),
    position: { ...(turn && { turn }), players: [you, foe] },
  };
}

/** A foe who plays an archetype has its list from the rules of the game. */
export function foeCards(deck: EncounterDesign['deck'], { archetypes }: Ruleset): readonly CardId[] {
  return (archetypes.find(({ id }) => id === deck.id) ?? deck).cards;
}

export function dealEncounter(
  { deck, twist }: EncounterDesign,
  cards: readonly CardId[],
  random: Random,
  rulesVersion?: number,
): Setup {
  const { ruleset, position } = scenarioOf(twist, rulesVersion);
  const decks = [plainCopies(cards), plainCopies(foeCards(deck, ruleset))] as const;
  return { ...deal(ruleset, decks, onlineOptions(ruleset), random), position };
}

function listed(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** What one side starts with that it would not in any game. */
function advantages(ruleset: Ruleset, start: Twist['you'] = {}): string[] {
  const { life = ruleset.life, magic = 0, minions = [], ritual, graveyard = [] } = start;
  const nameOf = (id: CardId): string => ruleset.card(id).name;
  const enchanted = minions.flatMap(({ steps = [] }) => steps.filter((step) => typeof step === 'string'));
  return [
    life !== ruleset.life && `${life} life`,
    magic > 0 && `${magic} magic`,
    ...countCards(minions.map(({ card }) => card)).map(
      ({ card, count }) => nameOf(card) + (count > 1 ? ` ×${count}` : ''),
    ),
    ...enchanted.map((id) => `${nameOf(id)} on it`),
    ritual && `${nameOf(ritual.card)} in play`,
    graveyard.length > 0 && `${counted(graveyard.length, 'minion')} in the graveyard`,
  ].filter((each) => typeof each === 'string');
}

/** A twist in words, so that they can never disagree with its numbers. */
export function describeTwist({ name, twist }: EncounterDesign): string {
  const { ruleset } = scenarioOf(twist);
  const [theirs, yours] = [advantages(ruleset, twist.foe), advantages(ruleset, twist.you)];
  return [
    twist.turn && `The game begins on turn ${twist.turn}, and night falls on turn ${ruleset.nightfall}.`,
    theirs.length > 0 && `${name} starts with ${listed(theirs)}.`,
    yours.length > 0 && `You start with ${listed(yours)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** The different cards that are in play before the first move. */
export function cardsInPlay(twist: Twist): CardDefinition[] {
  const { ruleset, position } = scenarioOf(twist);
  const pieces = position.players.flatMap(({ minions = [], ritual }) => (ritual ? [...minions, ritual] : minions));
  return [...new Set(pieces.map(({ card }) => card))].map(ruleset.card);
}
