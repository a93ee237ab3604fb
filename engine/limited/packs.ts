import type { CardId, Rarity } from '../cards/definition';
import { type Random, shuffled } from '../rules/random';
import type { Ruleset } from '../rulesets/ruleset';

/** Every pack has the same rarities, but for its first card, so that no pool is much luckier than another. */
const SLOTS = { rare: 3, common: 6 };
const LEGENDARY_CHANCE = 0.25;
const MOST_MADE = 3;

export const LIMITED = { packSize: 1 + SLOTS.rare + SLOTS.common, sealedPacks: 4, draftPacks: 3, podSize: 8 };

/** Different cards from every set, the rarest first. Those of a player's set come in place of the last commons. */
export function tournamentPack({ cards, ownCards }: Ruleset, random: Random): CardId[] {
  const some = (rarity: Rarity, count: number): CardId[] =>
    shuffled(
      cards.filter((card) => card.rarity === rarity).map(({ id }) => id),
      random,
    ).slice(0, count);
  const best = random() < LEGENDARY_CHANCE ? 'legendary' : 'epic';
  const made = shuffled(ownCards, random)
    .slice(0, MOST_MADE)
    .map(({ id }) => id);
  return [...some(best, 1), ...some('rare', SLOTS.rare), ...some('common', SLOTS.common - made.length), ...made];
}

/** Pack after pack. */
export function sealedPool(ruleset: Ruleset, random: Random): CardId[] {
  return Array.from({ length: LIMITED.sealedPacks }, () => tournamentPack(ruleset, random)).flat();
}
