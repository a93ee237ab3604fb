import * as z from 'zod/mini';
import {
  actionsOf,
  type ActionSpec,
  type CardSpec,
  type CueSpec,
  type EffectSpec,
  isChosen,
  specShape,
  type Who,
} from './spec';

/** When an ability happens: as its card is played, when the player uses it, or on a cue. */
export type Moment = 'play' | 'use' | CueSpec;

/** What the place of an effect gives it to work with. */
export interface EffectPlace {
  /** Whether the player can be asked for a target. */
  chooses: boolean;
  /** Whether `it` means something. */
  hasSubject: boolean;
  /** Whether the ability belongs to a minion on the board. */
  onMinion: boolean;
}

const NEEDS_MINION: readonly Who[] = ['self', 'neighbours', 'other-friends', 'every-other'];
const NO_MINION = 'only a minion, or an enchantment on one, can speak of "this minion" or of others.';

/** The place of an ability's first effect. */
export function placeOf(type: CardSpec['type'], moment: Moment): EffectPlace {
  const enchants = type === 'enchantment';
  if (moment === 'play') return { chooses: !enchants, hasSubject: enchants, onMinion: type === 'minion' };
  if (moment === 'use') return { chooses: true, hasSubject: false, onMinion: true };
  const hasSubject = !['turn-start', 'turn-end', 'spell', 'spring'].includes(moment.event);
  return { chooses: false, hasSubject, onMinion: type === 'minion' || enchants };
}

export function placeAfter(place: EffectPlace, effects: readonly EffectSpec[]): EffectPlace {
  const chosen = effects.some((effect) => 'who' in effect && isChosen(effect.who));
  return chosen ? { ...place, chooses: false, hasSubject: true } : place;
}

export function placeOfBonus(place: EffectPlace, effects: readonly EffectSpec[]): EffectPlace {
  return { ...placeAfter(place, effects), chooses: false };
}

export function effectFault(effect: EffectSpec, { chooses, hasSubject, onMinion }: EffectPlace): string | undefined {
  if ('per' in effect && effect.per === 'own-enchantments' && !onMinion) return NO_MINION;
  if (!('who' in effect)) return undefined;
  if (NEEDS_MINION.includes(effect.who) && !onMinion) return NO_MINION;
  if (effect.who === 'it' && !hasSubject) return '"it" needs an earlier target, or a trigger about a minion.';
  if (isChosen(effect.who) && !chooses) {
    return "an ability has at most one target, and a bonus, a trigger or an enchantment's arrival has none.";
  }
  return undefined;
}

export function cueFault(type: CardSpec['type'], { event, whose }: CueSpec): string | undefined {
  if ((type === 'ritual' || type === 'snare') && (whose === 'self' || whose === 'other-friend')) return NO_MINION;
  const ownTurnOnly = whose === 'friend' && ['turn-start', 'turn-end', 'spell', 'attack'].includes(event);
  return type === 'snare' && ownTurnOnly ? "a snare springs only in the opponent's turn." : undefined;
}

function actionFault({ effects, bonus }: ActionSpec, place: EffectPlace): string | undefined {
  const faults = effects.map((effect, at) => effectFault(effect, placeAfter(place, effects.slice(0, at))));
  return faults.find(Boolean) ?? (bonus && actionFault(bonus, placeOfBonus(place, effects)));
}

function faultOf(spec: CardSpec): string | undefined {
  const { type } = spec;
  const { play, activated, triggers } = actionsOf(spec);
  return [
    play && actionFault(play, placeOf(type, 'play')),
    ...activated.map((each) => actionFault(each, placeOf(type, 'use'))),
    ...triggers.map((each) => cueFault(type, each.cue) ?? actionFault(each, placeOf(type, each.cue))),
  ].find(Boolean);
}

/** Takes exactly the cards that can be played. That the cards which one names exist is for its ruleset to check. */
export const cardSchema = specShape.check(
  z.superRefine((spec, context) => {
    const fault = faultOf(spec);
    if (fault) context.addIssue({ code: 'custom', message: `${spec.name} can't be played: ${fault}` });
  }),
);

/** Throws unless the value is a valid card. */
export function parseCard(value: unknown): CardSpec {
  return cardSchema.parse(value);
}
