// Rough prices, in magic, for what cards say. They are read from the effects' vocabulary, so a new card needs nothing
// here, and a new kind of effect does not compile until it has a price.
import { On, type Ability, type CardDefinition, type Effect, type Side, type Trigger } from '../cards/definition';
import type { Ruleset } from '../rulesets/ruleset';

/** What a number read from the game, such as the size of a hand, is taken to be. */
const TYPICAL_MEASURE = 2;
const TYPICAL_GROUP = 2;
const TYPICAL_STAT = 3;
const CHANCE_OF_CONDITION = 0.6;

function boost(definition: CardDefinition): number {
  if (definition.type !== 'enchantment') return 0;
  const { modifiers, traits } = definition;
  const changes = modifiers ? [modifiers.attack, modifiers.defence] : [];
  const numbers = changes.reduce((sum, { times, plus }) => sum + TYPICAL_STAT * (times - 1) + plus, 0);
  return (
    numbers / 2 +
    traits.actionsPerTurn +
    (Number(traits.guard) + Number(traits.anchored)) / 2 -
    Number(!traits.takesAbilities)
  );
}

function body(definition: CardDefinition): number {
  return definition.type === 'minion' ? (definition.attack + definition.defence) / 2 : 0;
}

/** How much good an effect does to whoever it reaches. */
function benefit({ kind, amount, defence, card: conjured }: Effect, { card }: Ruleset): number {
  switch (kind) {
    case 'damage':
      return -0.8 * Math.min(amount, 4);
    case 'gain':
      return (amount + defence) / 2;
    case 'destroy':
      return -3.5;
    case 'unsummon':
      return -1.5;
    case 'enchant':
      return boost(card(conjured));
    case 'disenchant':
      return -0.5;
    case 'ward':
    case 'ready':
      return 1;
    case 'life':
    case 'charge':
      return 0.4 * amount;
    case 'magic':
      return 0.8 * amount;
    case 'draw':
      return 1.2 * amount;
    case 'summon':
      return amount * body(card(conjured));
    case 'raise':
    case 'recall':
      return 1.5;
    case 'consume':
      return -0.2;
  }
}

function effectWorth(effect: Effect, subject: Side | 'chosen', ruleset: Ruleset): number {
  const { scope, side } = effect.who;
  const reach = scope === 'all' || scope === 'others' || scope === 'neighbours' ? TYPICAL_GROUP : 1;
  const good = benefit(effect, ruleset) * reach * (effect.per ? TYPICAL_MEASURE : 1);
  const whose = scope === 'subject' ? subject : side;
  if (whose === 'chosen') return Math.abs(good);
  // An effect on both sides is worth something, because its owner picks the moment.
  if (whose === 'any') return Math.abs(good) / 3;
  return whose === 'friend' ? good : -good;
}

function effectsWorth({ effects, target, condition, bonus }: Ability, subject: Side, ruleset: Ruleset): number {
  const aimedAt = target?.side === 'any' ? 'chosen' : (target?.side ?? subject);
  const extra = bonus ? effectsWorth({ ...bonus, target }, subject, ruleset) : 0;
  const total = effects.reduce((sum, effect) => sum + effectWorth(effect, aimedAt, ruleset), extra);
  return condition ? total * CHANCE_OF_CONDITION : total;
}

type Price<Key, Value> = (key: Key, ruleset: Ruleset) => Value;

/** A definition never changes, and belongs to one ruleset, so its price is kept for as long as it is. */
export function remembered<Key extends object, Value>(price: Price<Key, Value>): Price<Key, Value> {
  const known = new WeakMap<Key, Value>();
  return (key, ruleset) => {
    let worth = known.get(key);
    if (worth === undefined) known.set(key, (worth = price(key, ruleset)));
    return worth;
  };
}

/** One use of an activated ability, before its cost. */
export const abilityWorth = remembered((ability: Ability, ruleset) => effectsWorth(ability, 'any', ruleset));

function firingWorth({ whose, ability }: Trigger, ruleset: Ruleset): number {
  return effectsWorth(ability, whose === 'self' || whose === 'other-friend' ? 'friend' : whose, ruleset);
}

/** What a trigger brings in a round. */
export const triggerWorth = remembered((trigger: Trigger, ruleset) => {
  const { on, whose } = trigger;
  const everyTurn = on & (On['turn-start'] | On['turn-end']);
  const onlyOnce = whose === 'self' && on & (On.enter | On.leave | On.death);
  const frequency = everyTurn ? 1 : onlyOnce ? 0.35 : 0.6;
  return firingWorth(trigger, ruleset) * frequency * (whose === 'any' ? 2 : 1);
});

/** All that a card in a hand promises, apart from a minion's numbers. */
export const promise = remembered((definition: CardDefinition, ruleset) => {
  const { activated, triggers } = definition.traits;
  const lasting = [
    ...activated.map((each) => abilityWorth(each, ruleset) - each.cost / 2),
    ...triggers.map((each) => (definition.type === 'snare' ? firingWorth : triggerWorth)(each, ruleset)),
  ];
  return (
    abilityWorth(definition.play, ruleset) + Math.abs(boost(definition)) + lasting.reduce((sum, each) => sum + each, 0)
  );
});
