// The shape of a card as JSON. It holds no rules text: `compile` makes it runnable, and `describe` readable.
import * as z from 'zod/mini';

export const RARITIES = ['common', 'rare', 'epic', 'legendary'] as const;
export const CARD_TYPES = ['minion', 'spell', 'enchantment', 'ritual', 'snare'] as const;
export const SCHOOLS = ['ember', 'gale', 'grave', 'rune', 'sea'] as const;

/** So that a name fits the terminal's card. */
export const LONGEST_NAME = 23;
export const LONGEST_FLAVOUR = 120;
const LARGEST = 99;
export const MOST_EFFECTS = 4;
export const MOST_ABILITIES = 3;

const whole = (least: number): z.ZodMiniNumberFormat => z.int().check(z.gte(least), z.lte(LARGEST));
/** One line that can't steer a terminal or turn the text around it. Persian and emoji need the two joiners. */
export const text = (least: number, most: number): z.ZodMiniString<string> =>
  z.string().check(z.minLength(least), z.maxLength(most), z.regex(/^(?:[^\p{C}\p{Zl}\p{Zp}]|\u200c|\u200d)*$/u));
const word = z.string().check(z.regex(/^[a-z\d-]{1,40}$/));
const cardId = word;

const chosenMinion = z.union([z.enum(['a-minion', 'a-friend', 'an-enemy']), z.strictObject({ anEnemyUpTo: whole(0) })]);
const chosenRitual = z.enum(['a-minion-or-ritual', 'an-enemy-ritual']);
/** `it` is the target of an earlier effect, the minion that set off a trigger, or an enchantment's minion. */
const minions = z.union([
  chosenMinion,
  z.enum(['it', 'self', 'neighbours', 'leftmost-friend']),
  z.enum(['friends', 'other-friends', 'enemies', 'every-minion', 'every-other']),
]);
const players = z.enum(['you', 'opponent', 'both-players']);

/** A number that an ability reads from the game. */
const measure = z.enum([
  'magic',
  'minions',
  'enemy-minions',
  'graveyard',
  'charges',
  'own-enchantments',
  'buried-attack',
  'deficit',
  'face-down',
]);
/** Multiplies an effect's numbers. */
const per = z.optional(measure);

export const effect = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('damage'), who: z.union([minions, players]), amount: whole(1), per }),
  z.strictObject({ kind: z.literal('give'), who: minions, attack: whole(-LARGEST), defence: whole(-LARGEST), per }),
  z.strictObject({ kind: z.literal('destroy'), who: z.union([minions, chosenRitual]) }),
  z.strictObject({ kind: z.enum(['unsummon', 'disenchant', 'ward', 'ready']), who: minions }),
  z.strictObject({ kind: z.literal('enchant'), who: minions, card: cardId }),
  z.strictObject({ kind: z.enum(['heal', 'magic', 'drain', 'draw']), amount: whole(1), per }),
  z.strictObject({ kind: z.literal('charge'), amount: whole(-LARGEST), per }),
  z.strictObject({ kind: z.literal('summon'), card: cardId, amount: whole(1), per }),
  z.strictObject({ kind: z.enum(['raise', 'recall']), defence: whole(1) }),
  z.strictObject({ kind: z.literal('consume') }),
]);

const condition = z.strictObject({
  measure: z.enum(['magic', 'graveyard', 'charges', 'deficit', 'face-down']),
  atLeast: whole(1),
});

const effects = z.array(effect).check(z.minLength(1), z.maxLength(MOST_EFFECTS));

const action = {
  condition: z.optional(condition),
  effects,
  /** More effects, which follow if their condition held before any of the others. */
  bonus: z.optional(z.strictObject({ condition, effects })),
};

export const cue = z.discriminatedUnion('event', [
  z.strictObject({ event: z.enum(['turn-start', 'spring']), whose: z.literal('friend') }),
  z.strictObject({ event: z.enum(['turn-end', 'spell']), whose: z.enum(['friend', 'enemy']) }),
  /** An attack on a player. */
  z.strictObject({ event: z.literal('strike'), whose: z.literal('enemy') }),
  z.strictObject({
    event: z.enum(['enter', 'leave', 'death', 'enchant', 'attack', 'wound']),
    whose: z.enum(['any', 'friend', 'enemy', 'self', 'other-friend']),
  }),
]);

const modifier = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('plus'), amount: whole(-LARGEST) }),
  z.strictObject({ kind: z.literal('becomes'), amount: whole(0) }),
  z.strictObject({ kind: z.literal('doubled') }),
]);

const printed = {
  /** What databases, files and deck codes store. It stays when the name changes. */
  id: cardId,
  name: text(1, LONGEST_NAME),
  rarity: z.enum(RARITIES),
  /** Without one, the card is neutral. */
  school: z.optional(z.enum(SCHOOLS)),
  cost: whole(0),
  flavour: text(0, LONGEST_FLAVOUR),
  /** What the picture of a player's card is composed of. No rule reads it. */
  art: z.optional(z.strictObject({ subject: word, material: word, scene: word, sky: word, light: word })),
};
const arrival = z.optional(z.strictObject(action));
const activated = z.optional(z.array(z.strictObject({ cost: whole(0), ...action })).check(z.maxLength(MOST_ABILITIES)));
const trigger = z.strictObject({ cue, ...action });
const triggers = z.array(trigger).check(z.maxLength(MOST_ABILITIES));

export const specShape = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('minion'),
    ...printed,
    attack: whole(0),
    defence: whole(1),
    keywords: z.optional(z.array(z.enum(['guard', 'ward', 'swift', 'anchored'])).check(z.maxLength(4))),
    arrival,
    activated,
    triggers: z.optional(triggers),
  }),
  z.strictObject({ type: z.literal('spell'), ...printed, cast: z.strictObject(action) }),
  z.strictObject({
    type: z.literal('enchantment'),
    ...printed,
    attack: z.optional(modifier),
    defence: z.optional(modifier),
    keywords: z.optional(z.array(z.enum(['guard', 'anchored'])).check(z.maxLength(2))),
    actions: z.optional(z.literal([-1, 1])),
    surcharge: z.optional(whole(1)),
    silences: z.optional(z.boolean()),
    arrival,
    activated,
    triggers: z.optional(triggers),
  }),
  z.strictObject({
    type: z.literal('ritual'),
    ...printed,
    activationCost: whole(1),
    charges: whole(1),
    triggers: triggers.check(z.minLength(1)),
  }),
  /** Its cost is paid as it springs. */
  z.strictObject({ type: z.literal('snare'), ...printed, spring: trigger }),
]);

export type CardSpec = z.infer<typeof specShape>;
export type SpecOf<Type extends CardSpec['type']> = Extract<CardSpec, { type: Type }>;
export type EffectSpec = z.infer<typeof effect>;
export type ConditionSpec = z.infer<typeof condition>;
export type CueSpec = z.infer<typeof cue>;
export type ModifierSpec = z.infer<typeof modifier>;
export type Measure = z.infer<typeof measure>;
export type Minions = z.infer<typeof minions>;
export type ChosenRitual = z.infer<typeof chosenRitual>;
export type Players = z.infer<typeof players>;
export type Who = Minions | ChosenRitual | Players;

/** Effects in order, and the condition that they need. */
export type ActionSpec = SpecOf<'spell'>['cast'];
export type ActivatedSpec = NonNullable<SpecOf<'minion'>['activated']>[number];
export type TriggerSpec = SpecOf<'ritual'>['triggers'][number];

interface Actions {
  /** What playing it from the hand does. */
  play: ActionSpec | undefined;
  activated: readonly ActivatedSpec[];
  triggers: readonly TriggerSpec[];
}

export function actionsOf(spec: CardSpec): Actions {
  if (spec.type === 'spell') return { play: spec.cast, activated: [], triggers: [] };
  if (spec.type === 'ritual') return { play: undefined, activated: [], triggers: spec.triggers };
  if (spec.type === 'snare') return { play: undefined, activated: [], triggers: [spec.spring] };
  return { play: spec.arrival, activated: spec.activated ?? [], triggers: spec.triggers ?? [] };
}

/** Every action of a card, with each bonus as one more. */
export function everyAction(spec: CardSpec): ActionSpec[] {
  const { play, activated, triggers } = actionsOf(spec);
  return [...(play ? [play] : []), ...activated, ...triggers].flatMap((each) =>
    each.bonus ? [each, each.bonus] : each,
  );
}

export function effectsOf(spec: CardSpec): EffectSpec[] {
  return everyAction(spec).flatMap((each) => each.effects);
}

/** Whether the player picks whom an effect reaches. */
export function isChosen(who: Who): boolean {
  return typeof who === 'object' || /^an?-/.test(who);
}
