import type { ActionSpec, ActivatedSpec, ConditionSpec, CueSpec, EffectSpec, TriggerSpec } from './spec';

/** The effects of an ability in order. A condition governs those after it, which are a bonus if others come before. */
export type Clauses = readonly (ConditionSpec | EffectSpec)[];

export function action(clauses: Clauses): ActionSpec {
  const effectsIn = (some: Clauses): EffectSpec[] => some.filter((clause) => 'kind' in clause);
  const condition = clauses.find((clause) => 'atLeast' in clause);
  if (!condition) return { effects: effectsIn(clauses) };
  const at = clauses.indexOf(condition);
  const governed = { condition, effects: effectsIn(clauses.slice(at)) };
  return at === 0 ? governed : { effects: effectsIn(clauses.slice(0, at)), bonus: governed };
}

export const activated = (cost: number, ...clauses: Clauses): ActivatedSpec => ({ cost, ...action(clauses) });
export const when = (cue: CueSpec, ...clauses: Clauses): TriggerSpec => ({ cue, ...action(clauses) });

type MinionCue = Extract<CueSpec, { event: 'enter' | 'leave' | 'death' | 'enchant' | 'attack' | 'wound' }>;

function minionCue(event: MinionCue['event']): (whose: MinionCue['whose']) => CueSpec {
  return (whose) => ({ event, whose });
}

export const enters = minionCue('enter');
export const leaves = minionCue('leave');
export const dies = minionCue('death');
export const attacks = minionCue('attack');
export const isEnchanted = minionCue('enchant');
export const survivesDamage = minionCue('wound');

export const turnStarts: CueSpec = { event: 'turn-start', whose: 'friend' };
export const turnEnds: CueSpec = { event: 'turn-end', whose: 'friend' };
export const theirTurnEnds: CueSpec = { event: 'turn-end', whose: 'enemy' };
export const attacksYou: CueSpec = { event: 'strike', whose: 'enemy' };
export const snareSprings: CueSpec = { event: 'spring', whose: 'friend' };
export const lastBreath = dies('self');
export const casts = (whose: 'friend' | 'enemy'): CueSpec => ({ event: 'spell', whose });

export const hoard = (atLeast: number): ConditionSpec => ({ measure: 'magic', atLeast });
export const buried = (atLeast: number): ConditionSpec => ({ measure: 'graveyard', atLeast });
export const charged = (atLeast: number): ConditionSpec => ({ measure: 'charges', atLeast });
export const outnumbered: ConditionSpec = { measure: 'deficit', atLeast: 1 };
export const cardFaceDown: ConditionSpec = { measure: 'face-down', atLeast: 1 };
