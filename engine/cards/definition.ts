// A card as the rules run it. `compile` makes these from specs.
import type { CardSpec, ConditionSpec, CueSpec, Measure } from './spec';

/** Such as `air-elemental`. This is what databases and files store. */
export type CardId = string;
export type CardType = CardSpec['type'];
export type SetId = 'classic' | 'vigil' | 'tide' | 'veil';
export type Rarity = CardSpec['rarity'];
export type School = NonNullable<CardSpec['school']>;
export type Finish = (typeof FINISHES)[number];
export type Keyword = 'guard' | 'ward' | 'swift' | 'anchored' | 'arrival' | 'last-breath' | 'hoard' | 'outnumbered';

export const FINISHES = ['normal', 'foil', 'full-art', 'secret'] as const;

/** Whose cards are meant, seen from the card that has the ability. */
export type Side = 'any' | 'friend' | 'enemy';

/** What a player may aim an ability at. */
export interface TargetRule {
  readonly side: Side;
  readonly minions: boolean;
  readonly rituals: boolean;
  readonly maxAttack: number | null;
  readonly text: string;
}

/** Whom an effect reaches. The subject is the chosen target, or the minion that set off the trigger. */
export interface Selector {
  readonly scope: 'self' | 'subject' | 'all' | 'others' | 'neighbours' | 'leftmost' | 'player';
  readonly side: Side;
}

type MinionEffectKind = 'damage' | 'gain' | 'destroy' | 'unsummon' | 'enchant' | 'disenchant' | 'ward' | 'ready';
type PlayerEffectKind = 'life' | 'magic' | 'draw' | 'charge' | 'summon' | 'raise' | 'recall' | 'consume';

/** Every effect has the same fields, so that the interpreter's property reads stay fast. */
export interface Effect {
  readonly kind: MinionEffectKind | PlayerEffectKind;
  readonly who: Selector;
  /** The size of the effect; for a gain, its attack. */
  readonly amount: number;
  readonly defence: number;
  /** Multiplies the numbers above. */
  readonly per: Measure | null;
  /** The card that is summoned or put on as an enchantment. */
  readonly card: CardId;
}

/** Playing a card, using a minion and a trigger's effect are all this one kind of value. */
export interface Ability {
  readonly cost: number;
  readonly target: TargetRule | null;
  readonly condition: ConditionSpec | null;
  readonly effects: readonly Effect[];
  /** Follows the effects, if its condition held before them. */
  readonly bonus: Ability | null;
  readonly text: string;
}

/** What can set off a trigger. These are bits, so that one test tells whether a card listens. */
export const On = {
  'turn-start': 1,
  'turn-end': 2,
  enter: 4,
  leave: 8,
  death: 16,
  spell: 32,
  enchant: 64,
  attack: 128,
  wound: 256,
  strike: 512,
  spring: 1024,
} as const satisfies Record<CueSpec['event'], number>;

export interface Trigger {
  readonly on: number;
  /** Whose turn, spell or minion it must be; `other-friend` leaves out the card itself. */
  readonly whose: Side | 'self' | 'other-friend';
  readonly ability: Ability;
}

/** What a card can do on the board. For a minion, the result of folding its enchantments over its printed traits. */
export interface Traits {
  readonly activated: readonly Ability[];
  readonly triggers: readonly Trigger[];
  /** The union of the triggers' `on` bits. */
  readonly listensTo: number;
  readonly guard: boolean;
  readonly anchored: boolean;
  readonly actionsPerTurn: number;
  /** Added to the cost of each activated ability. */
  readonly surcharge: number;
  /** False once an enchantment has switched abilities off, so that newer ones grant none. */
  readonly takesAbilities: boolean;
}

/** Turns a number into `number * times + plus`. The label is `+2`, `-1`, `*2` or `=1`. */
export interface Modifier {
  readonly times: number;
  readonly plus: number;
  readonly label: string;
}

interface Printed {
  readonly id: CardId;
  readonly name: string;
  /** Null for a sorcerer's power, and for a card that a setup has brought. */
  readonly set: SetId | null;
  readonly rarity: Rarity;
  /** Null for a neutral card. */
  readonly school: School | null;
  readonly cost: number;
  /** The whole rules text. */
  readonly text: string;
  /** The rules text without the activated abilities, for layouts that show those apart. */
  readonly passiveText: string;
  readonly flavour: string;
  readonly keywords: readonly Keyword[];
  /** What playing it from the hand costs, targets and does. */
  readonly play: Ability;
  /** A minion's or ritual's own traits, or those that an enchantment adds to its minion's. */
  readonly traits: Traits;
  readonly spec: CardSpec;
}

export interface MinionDefinition extends Printed {
  readonly type: 'minion';
  readonly attack: number;
  readonly defence: number;
  /** Whether it enters play with a ward, and with an action. */
  readonly warded: boolean;
  readonly swift: boolean;
}

export interface SpellDefinition extends Printed {
  readonly type: 'spell';
}

export interface EnchantmentDefinition extends Printed {
  readonly type: 'enchantment';
  readonly modifiers: { readonly attack: Modifier; readonly defence: Modifier } | null;
}

export interface RitualDefinition extends Printed {
  readonly type: 'ritual';
  readonly charges: number;
  readonly activationCost: number;
}

/** Its one trigger is in its traits. */
export interface SnareDefinition extends Printed {
  readonly type: 'snare';
}

/** Plain, immutable data, shared by every copy of the card. */
export type CardDefinition =
  MinionDefinition | SpellDefinition | EnchantmentDefinition | RitualDefinition | SnareDefinition;
