import { On, type Ability, type Condition, type Effect, type Side, type Trigger } from './definition';
import { counted } from './names';
import { abilityText } from './wording';

/** The effects of an ability in order, after the condition that it needs, if any. */
export type Clauses = readonly (Condition | Effect)[];

/** An ability that reads `lead` and then its clauses. Its target is that of the first effect that asks for one. */
export function ability(cost: number, clauses: Clauses, lead = ''): Ability {
  const effects = clauses.filter((clause) => 'kind' in clause);
  const condition = clauses.find((clause) => 'atLeast' in clause) ?? null;
  const target = effects.find((effect) => effect.who.target)?.who.target ?? null;
  return { cost, target, condition, effects, text: abilityText(lead, condition, effects) };
}

export function activated(cost: number, ...clauses: Clauses): Ability {
  return ability(cost, clauses);
}

interface Cue {
  readonly on: number;
  readonly whose: Trigger['whose'];
  readonly lead: string;
}

export function when({ on, whose, lead }: Cue, ...clauses: Clauses): Trigger {
  return { on, whose, ability: ability(0, clauses, lead) };
}

const SUBJECTS: Record<Trigger['whose'], string> = {
  any: 'any minion',
  friend: 'a friendly minion',
  enemy: 'an enemy minion',
  self: 'this minion',
  'other-friend': 'another friendly minion',
};

function minionCue(on: number, verb: string): (whose: Trigger['whose']) => Cue {
  return (whose) => ({ on, whose, lead: `When ${SUBJECTS[whose]} ${verb}, ` });
}

export const enters = minionCue(On.enter, 'enters play');
export const leaves = minionCue(On.leave, 'leaves play');
export const dies = minionCue(On.death, 'dies');
export const attacks = minionCue(On.attack, 'attacks');
export const isEnchanted = minionCue(On.enchant, 'is enchanted');
export const survivesDamage = minionCue(On.wound, 'survives damage');

export const turnStarts: Cue = { on: On.turnStart, whose: 'friend', lead: 'At the start of your turn, ' };
export const turnEnds: Cue = { on: On.turnEnd, whose: 'friend', lead: 'At the end of your turn, ' };
export const lastBreath: Cue = { on: On.death, whose: 'self', lead: 'Last breath: ' };

export function casts(whose: Exclude<Side, 'any'>): Cue {
  return { on: On.spell, whose, lead: `After ${whose === 'friend' ? 'you cast' : 'your opponent casts'} a spell, ` };
}

export function hoard(atLeast: number): Condition {
  return { measure: 'magic', atLeast, text: `with Hoard ${atLeast}` };
}

export function buried(atLeast: number): Condition {
  return { measure: 'graveyard', atLeast, text: `with ${counted(atLeast, 'minion')} in your graveyard` };
}

export function charged(atLeast: number): Condition {
  return { measure: 'charges', atLeast, text: `with ${counted(atLeast, 'charge')} on your ritual` };
}
