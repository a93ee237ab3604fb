// Short ways to write a card's spec. A card's id comes from the name that it is first printed under.
import { action, type Clauses } from './abilities';
import { slug } from './names';
import { parseCard } from './schema';
import type { ActivatedSpec, CardSpec, ModifierSpec, SpecOf, TriggerSpec } from './spec';

type Fields<Type extends CardSpec['type']> = Omit<
  SpecOf<Type>,
  'type' | 'id' | 'name' | 'arrival' | 'cast' | 'activated' | 'triggers'
>;

/** What a card does, as it is written in a set. */
export interface Powers {
  /** Happens once, when a minion or an enchantment is played. For an enchantment, `it` is its minion. */
  arrival?: Clauses;
  abilities?: readonly (ActivatedSpec | TriggerSpec)[];
  /** What a spell does. */
  effects?: Clauses;
}

/** The fields of a spec that a design stands for. */
export function specFields({ arrival, abilities, effects, ...fields }: Powers): object {
  const activated = abilities?.filter((each) => 'cost' in each);
  const triggers = abilities?.filter((each) => 'cue' in each);
  return {
    ...fields,
    ...(arrival && { arrival: action(arrival) }),
    ...(effects && { cast: action(effects) }),
    ...(activated?.length && { activated }),
    ...(triggers?.length && { triggers }),
  };
}

function builder<Design extends Powers & { cost: number }>(
  type: CardSpec['type'],
): (name: string, design: Design) => CardSpec {
  return (name, design) => parseCard({ type, id: slug(name), name, ...specFields(design) });
}

export const minion = builder<Fields<'minion'> & Omit<Powers, 'effects'>>('minion');
export const spell = builder<Fields<'spell'> & { effects: Clauses }>('spell');
export const enchantment = builder<Fields<'enchantment'> & Omit<Powers, 'effects'>>('enchantment');
export const ritual = builder<Fields<'ritual'> & { abilities: readonly TriggerSpec[] }>('ritual');
export const snare = builder<Fields<'snare'>>('snare');

export const plus = (amount: number): ModifierSpec => ({ kind: 'plus', amount });
export const becomes = (amount: number): ModifierSpec => ({ kind: 'becomes', amount });
export const doubled: ModifierSpec = { kind: 'doubled' };
