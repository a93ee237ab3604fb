// A card's abilities as one list, which is how the editor shows them. Whatever is put back is mended to fit its place.
import type { CardType } from '../cards/definition';
import { effectFault, type Moment, type EffectPlace, placeAfter, placeOf, placeOfBonus } from '../cards/schema';
import { actionsOf, type ActionSpec, type EffectSpec, MOST_ABILITIES } from '../cards/spec';
import type { MadeCard } from './card';
import { isEqual } from './equal';
import { changed, EFFECTS, momentsFor, whomFor } from './menus';

export interface AbilityForm {
  moment: Moment;
  /** In magic, when the moment is `use`. */
  cost: number;
  action: ActionSpec;
}

export function abilitiesOf(card: MadeCard): AbilityForm[] {
  const { play, activated, triggers } = actionsOf(card);
  return [
    ...(play ? [{ moment: 'play' as const, cost: 1, action: play }] : []),
    ...triggers.map(({ cue, ...action }) => ({ moment: cue, cost: 1, action })),
    ...activated.map(({ cost, ...action }) => ({ moment: 'use' as const, cost, action })),
  ];
}

const kindOf = (moment: Moment): string => (typeof moment === 'string' ? moment : 'cue');

/** The moments that are open to one more ability, beside these. */
export function freeMoments(type: CardType, others: readonly AbilityForm[]): Moment[] {
  const taken = (moment: Moment): number => others.filter((each) => kindOf(each.moment) === kindOf(moment)).length;
  return momentsFor(type).filter(
    (moment) => taken(moment) < (moment === 'play' || type === 'snare' ? 1 : MOST_ABILITIES),
  );
}

function mendEffect(effect: EffectSpec, place: EffectPlace): EffectSpec {
  if (!effectFault(effect, place)) return effect;
  const plain =
    'per' in effect && effect.per === 'own-enchantments' && !place.onMinion ? { ...effect, per: undefined } : effect;
  if (!effectFault(plain, place)) return plain;
  const whom = whomFor(plain, place);
  return changed(plain, { who: whom.includes('it') ? 'it' : whom[0] }, place) ?? EFFECTS.draw.first;
}

function mendEffects(effects: readonly EffectSpec[], place: EffectPlace): EffectSpec[] {
  return effects.reduce<EffectSpec[]>(
    (earlier, each) => [...earlier, mendEffect(each, placeAfter(place, earlier))],
    [],
  );
}

function mendAction(type: CardType, { moment, action }: AbilityForm): ActionSpec {
  const place = placeOf(type, moment);
  const { bonus } = action;
  const effects = mendEffects(action.effects, place);
  return {
    ...action,
    effects,
    bonus: bonus && { ...bonus, effects: mendEffects(bonus.effects, placeOfBonus(place, effects)) },
  };
}

export function newAbility(moment: Moment): AbilityForm {
  return { moment, cost: 1, action: { effects: [EFFECTS.damage.first] } };
}

/** An ability that the card has no such moment for takes the first that is free, or else goes. */
export function mended(type: CardType, wanted: readonly AbilityForm[]): AbilityForm[] {
  return wanted.reduce<AbilityForm[]>((others, ability) => {
    const free = freeMoments(type, others);
    const moment = free.find((each) => isEqual(each, ability.moment)) ?? free[0];
    return moment ? [...others, { ...ability, moment, action: mendAction(type, { ...ability, moment }) }] : others;
  }, []);
}

export function withAbilities(card: MadeCard, wanted: readonly AbilityForm[]): MadeCard {
  const kept = mended(card.type, wanted);
  const play = kept.find(({ moment }) => moment === 'play')?.action;
  const activated = kept.flatMap(({ moment, cost, action }) => (moment === 'use' ? { cost, ...action } : []));
  const triggers = kept.flatMap(({ moment, action }) => (typeof moment === 'object' ? { cue: moment, ...action } : []));
  const some = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);
  switch (card.type) {
    case 'spell':
      return { ...card, cast: play ?? card.cast };
    case 'ritual':
      return { ...card, triggers: some(triggers) ?? card.triggers };
    case 'snare':
      return { ...card, spring: triggers[0] ?? card.spring };
    default:
      return { ...card, arrival: play, activated: some(activated), triggers: some(triggers) };
  }
}

const BODIES = {
  minion: { type: 'minion', attack: 2, defence: 2 },
  spell: { type: 'spell', cast: newAbility('play').action },
  enchantment: { type: 'enchantment', attack: { kind: 'plus', amount: 1 }, defence: { kind: 'plus', amount: 1 } },
  ritual: {
    type: 'ritual',
    activationCost: 1,
    charges: 3,
    triggers: [{ cue: { event: 'turn-start', whose: 'friend' }, effects: [EFFECTS.heal.first] }],
  },
  snare: {
    type: 'snare',
    spring: { cue: { event: 'attack', whose: 'enemy' }, effects: [{ kind: 'damage', who: 'it', amount: 2 }] },
  },
} satisfies Record<CardType, Partial<MadeCard>>;

/** A card of this type with the same name, school, cost and picture, and those of its abilities that fit. */
export function asType(card: MadeCard, type: CardType): MadeCard {
  const { id, name, rarity, school, cost, flavour, art } = card;
  return withAbilities(
    { ...BODIES[type], id, name, rarity, ...(school && { school }), cost, flavour, art },
    abilitiesOf(card),
  );
}
