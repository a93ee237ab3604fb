import { type CardId, type Copy, CURRENT_RULESET, FINISHES, type Random, RARITIES, type Rarity, type SetId } from '..';
import { ECONOMY } from './economy';
import type { Owned } from './formats';
import { playableSet } from './legality';

export const MOST_PACKS_AT_ONCE = 50;

export interface Pull extends Copy {
  /** Whether it is the player's first copy of the card. */
  isNew: boolean;
}

/** What decides a player's next pack. Rolling a pack brings it up to date. */
export interface Luck {
  owned: Map<CardId, number>;
  packsWithoutLegendary: number;
}

function weighted<Key extends string>(keys: readonly [Key, ...Key[]], odds: Record<Key, number>, random: Random): Key {
  let roll = random() * 100;
  return keys.find((key) => (roll -= odds[key]) < 0) ?? keys.findLast((key) => odds[key] > 0) ?? keys[0];
}

function pickCard(set: SetId, rarity: Rarity, owned: Owned, random: Random): CardId {
  const all = CURRENT_RULESET.cards.filter((each) => each.set === set && each.rarity === rarity);
  const missing = all.filter(({ id }) => (owned.get(id) ?? 0) < playableSet(id));
  const pool = missing.length > 0 ? missing : all;
  const picked = pool[Math.floor(random() * pool.length)];
  if (!picked) throw new Error(`The set ${set} has no ${rarity} card.`);
  return picked.id;
}

export function rollPack(set: SetId, luck: Luck, random: Random): Pull[] {
  const rarities = Array.from({ length: ECONOMY.packSize - 1 }, () => weighted(RARITIES, ECONOMY.rarityOdds, random));
  const overdue = luck.packsWithoutLegendary + 1 >= ECONOMY.pity && !rarities.includes('legendary');
  rarities.push(overdue ? 'legendary' : weighted(RARITIES, ECONOMY.lastCardOdds, random));
  luck.packsWithoutLegendary = rarities.includes('legendary') ? 0 : luck.packsWithoutLegendary + 1;

  // The best card is turned last.
  rarities.sort((a, b) => RARITIES.indexOf(a) - RARITIES.indexOf(b));
  return rarities.map((rarity) => {
    const card = pickCard(set, rarity, luck.owned, random);
    const had = luck.owned.get(card) ?? 0;
    luck.owned.set(card, had + 1);
    return { card, finish: weighted(FINISHES, ECONOMY.finishOdds, random), isNew: had === 0 };
  });
}

/** Progress towards a playable set of every card in a set, counted in copies. */
export function completion(set: SetId, owned: Owned): { have: number; all: number } {
  const cards = CURRENT_RULESET.cards.filter((each) => each.set === set);
  return {
    have: cards.reduce((sum, { id }) => sum + Math.min(owned.get(id) ?? 0, playableSet(id)), 0),
    all: cards.reduce((sum, { id }) => sum + playableSet(id), 0),
  };
}

/** The set in which a player lacks the most copies, which is the pack that they get unless they choose. */
export function neediestSet(owned: Owned): SetId {
  const lack = (set: SetId): number => {
    const { have, all } = completion(set, owned);
    return all - have;
  };
  return CURRENT_RULESET.sets.map(({ id }) => id).reduce((best, set) => (lack(set) > lack(best) ? set : best));
}
