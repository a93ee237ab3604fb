import { slug } from './names';
import type { ChosenRitual, EffectSpec, Measure, Minions, Players } from './spec';

/** An effect with numbers, which `forEach` can multiply. */
type Sized = Extract<EffectSpec, { amount: number } | { attack: number }>;

export const damage = (who: Minions | Players, amount: number): Sized => ({ kind: 'damage', who, amount });
/** A lasting change to a minion's numbers, for better or worse. It is not damage, so a ward does not stop it. */
export const give = (who: Minions, attack: number, defence: number): Sized => ({ kind: 'give', who, attack, defence });
export const destroy = (who: Minions | ChosenRitual): EffectSpec => ({ kind: 'destroy', who });
export const unsummon = (who: Minions): EffectSpec => ({ kind: 'unsummon', who });
export const enchant = (who: Minions, name: string): EffectSpec => ({ kind: 'enchant', who, card: slug(name) });
export const disenchant = (who: Minions): EffectSpec => ({ kind: 'disenchant', who });
export const ward = (who: Minions): EffectSpec => ({ kind: 'ward', who });
export const ready = (who: Minions): EffectSpec => ({ kind: 'ready', who });

export const heal = (amount: number): Sized => ({ kind: 'heal', amount });
export const magic = (amount: number): Sized => ({ kind: 'magic', amount });
export const drain = (amount: number): Sized => ({ kind: 'drain', amount });
export const draw = (amount: number): Sized => ({ kind: 'draw', amount });
export const charge = (amount: number): Sized => ({ kind: 'charge', amount });
export const summon = (name: string, amount = 1): Sized => ({ kind: 'summon', card: slug(name), amount });
export const raise = (defence: number): EffectSpec => ({ kind: 'raise', defence });
export const recall = (defence: number): EffectSpec => ({ kind: 'recall', defence });
export const consume: EffectSpec = { kind: 'consume' };

export const forEach = (per: Measure, effect: Sized): EffectSpec => ({ ...effect, per });
