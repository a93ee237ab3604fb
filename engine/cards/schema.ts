import * as z from 'zod/mini';
import { actionsOf, type ActionSpec, type CardSpec, isChosen, specShape, type TriggerSpec, type Who } from './spec';

/** What the place of an ability gives its effects to work with. */
interface Place {
  /** Whether the player can be asked for a target. */
  chooses: boolean;
  /** Whether `it` means something before any target is chosen. */
  hasSubject: boolean;
  /** Whether the ability belongs to a minion on the board. */
  onMinion: boolean;
}

const NEEDS_MINION: readonly Who[] = ['self', 'neighbours', 'other-friends', 'every-other'];
const NO_MINION = 'only a minion, or an enchantment on one, can speak of "this minion" or of others.';

function actionFault({ effects, bonus }: ActionSpec, place: Place): string | undefined {
  let { chooses, hasSubject } = place;
  for (const effect of effects) {
    if ('per' in effect && effect.per === 'own-enchantments' && !place.onMinion) return NO_MINION;
    if (!('who' in effect)) continue;
    if (NEEDS_MINION.includes(effect.who) && !place.onMinion) return NO_MINION;
    if (effect.who === 'it' && !hasSubject) return '"it" needs an earlier target, or a trigger about a minion.';
    if (!isChosen(effect.who)) continue;
    if (!chooses)
      return "an ability has at most one target, and a bonus, a trigger or an enchantment's arrival has none.";
    chooses = false;
    hasSubject = true;
  }
  return bonus && actionFault(bonus, { ...place, chooses: false, hasSubject });
}

function triggerFault(trigger: TriggerSpec, onMinion: boolean): string | undefined {
  const { event, whose } = trigger.cue;
  if (!onMinion && (whose === 'self' || whose === 'other-friend')) return NO_MINION;
  const hasSubject = event !== 'turn-start' && event !== 'turn-end' && event !== 'spell';
  return actionFault(trigger, { chooses: false, hasSubject, onMinion });
}

function faultOf(spec: CardSpec): string | undefined {
  const { play, activated, triggers } = actionsOf(spec);
  const enchants = spec.type === 'enchantment';
  return [
    play && actionFault(play, { chooses: !enchants, hasSubject: enchants, onMinion: spec.type === 'minion' }),
    ...activated.map((each) => actionFault(each, { chooses: true, hasSubject: false, onMinion: true })),
    ...triggers.map((each) => triggerFault(each, spec.type !== 'ritual')),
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
