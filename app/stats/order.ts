import { CURRENT_RULESET } from '@/engine';
import type { CardStatistics } from '@/server/features/statistics';

type Row = CardStatistics['cards'][number];

export const ORDERS = ['played', 'winning', 'name'] as const;
export type Order = (typeof ORDERS)[number];

const KEYS: Record<Order, (row: Row) => number> = {
  played: ({ playRate }) => playRate?.value ?? 0,
  // By the low end of the interval, so that one lucky game does not top the list.
  winning: ({ winRate }) => winRate?.low ?? -1,
  name: () => 0,
};

export function arrange(rows: Row[], order: Order, search: string): Row[] {
  const nameOf = (row: Row): string => CURRENT_RULESET.card(row.card).name;
  return rows
    .filter((row) => nameOf(row).toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => KEYS[order](b) - KEYS[order](a) || nameOf(a).localeCompare(nameOf(b), 'en'));
}
