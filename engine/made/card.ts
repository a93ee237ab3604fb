// A made card is a spec like any other, with a picture and under tighter limits. It names built-in cards only.
import * as z from 'zod/mini';
import { compile } from '../cards/compile';
import type { CardDefinition } from '../cards/definition';
import { cardSchema } from '../cards/schema';
import { type CardSpec, effectsOf, text } from '../cards/spec';
import { CURRENT_RULESET, rulesetOf } from '../rulesets';
import type { Ruleset } from '../rulesets/ruleset';
import { type Art, HUE_NAMES, LIGHT_NAMES, SCENE_NAMES, SUBJECTS } from './art';
import { isMade } from './mark';

export const MADE_LIMITS = {
  /** No number on a card is further from zero. */
  number: 20,
  /** On the whole card. */
  effects: 8,
  cardsInSet: 30,
  setName: 40,
  cardsEach: 200,
  setsEach: 20,
  fileBytes: 256 * 1024,
};

export type MadeCard = CardSpec & { art: Art };

export interface MadeSet {
  name: string;
  cards: MadeCard[];
}

export const artSchema: z.ZodMiniType<Art> = z.strictObject({
  subject: z.enum(SUBJECTS),
  material: z.enum(HUE_NAMES),
  scene: z.enum(SCENE_NAMES),
  sky: z.enum(HUE_NAMES),
  light: z.enum(LIGHT_NAMES),
});

function numbersIn(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(numbersIn) : [];
}

/** The built-in cards that an effect may summon, or put on a minion. */
export function nameable(kind: 'summon' | 'enchant'): Ruleset['cards'] {
  return CURRENT_RULESET.cards.filter(({ type }) => type === (kind === 'summon' ? 'minion' : 'enchantment'));
}

function faultOf(spec: CardSpec): string | undefined {
  const effects = effectsOf(spec);
  const keywords = ('keywords' in spec && spec.keywords) || [];
  if (!isMade(spec.id)) return 'the id of a made card begins with "made-".';
  if (spec.name.trim() === '') return 'it needs a name.';
  if (numbersIn(spec).some((each) => Math.abs(each) > MADE_LIMITS.number))
    return `no number may be beyond ${MADE_LIMITS.number}.`;
  if (effects.length > MADE_LIMITS.effects) return `a card has at most ${MADE_LIMITS.effects} effects.`;
  if (new Set(keywords).size < keywords.length) return 'it has a keyword twice.';
  for (const effect of effects) {
    if ('card' in effect && !nameable(effect.kind).some(({ id }) => id === effect.card))
      return `there is no built-in ${effect.kind === 'summon' ? 'minion' : 'enchantment'} "${effect.card}".`;
  }
  return undefined;
}

/** Takes exactly the cards that a player may make. */
export const madeCardSchema: z.ZodMiniType<MadeCard> = z.pipe(
  cardSchema,
  z.transform((spec, context) => {
    const art = artSchema.safeParse(spec.art);
    const fault = faultOf(spec);
    if (art.success && !fault) return { ...spec, art: art.data };
    const why = fault ?? `its art needs a known ${String(art.error?.issues[0]?.path[0] ?? 'subject')}.`;
    context.issues.push({
      code: 'custom',
      input: spec,
      message: `${spec.name.trim() || 'This card'} can't be made: ${why}`,
    });
    return z.NEVER;
  }),
);

export const setNameSchema = z.string().check(
  z.trim(),
  z.refine(
    (name) => text(1, MADE_LIMITS.setName).safeParse(name).success,
    `A set's name is one line of 1 to ${MADE_LIMITS.setName} characters.`,
  ),
);

/** The current rules, or an earlier version, with any such cards beside the built-in ones. */
export function rulesetWith(
  ownCards: readonly CardSpec[] | undefined,
  rulesVersion = CURRENT_RULESET.version,
): Ruleset {
  return rulesetOf({ rulesVersion, ownCards });
}

/** The card alone, to be drawn. */
export function definitionOf(card: MadeCard): CardDefinition {
  return compile(card, null, (id) => CURRENT_RULESET.card(id).name);
}
