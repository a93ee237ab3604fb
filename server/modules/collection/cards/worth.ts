import { changesIn, type Copy, CURRENT_RULESET, RULESETS } from '@/engine';
import { dustValue, ECONOMY } from '@/engine/collection';
import type { copies } from './tables';

export interface DustValue {
  /** The dust that dissolving it gives. */
  worth: number;
  /** Whether that is its full crafting cost, because the card has been weakened since the copy was made. */
  refunded: boolean;
}

/** The latest version of the rules that weakened each card. */
const WEAKENED_IN = new Map(
  RULESETS.flatMap((ruleset) =>
    changesIn(ruleset).flatMap(({ after, weakened }) => (weakened ? [[after.id, ruleset.version] as const] : [])),
  ),
);

/**
 * The refund belongs to the copy, not to its owner. So it is paid once however the copy is traded, and never for a copy
 * that was opened or crafted after the change.
 */
export function worthOf(copy: Copy & Pick<typeof copies.$inferSelect, 'origin' | 'rulesVersion'>): DustValue {
  if (copy.origin === 'starter') return { worth: 0, refunded: false };
  const { rarity } = CURRENT_RULESET.card(copy.card);
  const [usual, cost] = [dustValue(rarity, copy.finish), ECONOMY.craftCost[rarity]];
  const refunded = copy.rulesVersion < (WEAKENED_IN.get(copy.card) ?? 0) && cost > usual;
  return { worth: refunded ? cost : usual, refunded };
}
