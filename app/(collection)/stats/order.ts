import { CURRENT_RULESET } from '@/engine';
import type { CardStatistics } from '@/server/modules/collection';

type CardRow = CardStatistics['cards'][number];

export const ORDERS = ['played', 'winning', 'name'] as const;
export type StatisticsOrder = (typeof ORDERS)[number];

const KEYS: Record<StatisticsOrder, (row: CardRow) => number> = {
  played: ({ playRate }) => playRate?.value ?? 0,
  // By the low end of the interval, so that one lucky game does not top the list.
  winning: ({ winRate }) => winRate?.low ?? -1,
  name: () => 0,
};

export function arrange(rows: CardRow[], order: StatisticsOrder, search: string): CardRow[] {
  const nameOf = (row: CardRow): string => CURRENT_RULESET.card(row.card).name;
  return rows
    .filter((row) => nameOf(row).toLowerCase().includes(search.trim().toLowerCase()))
    .sort((a, b) => KEYS[order](b) - KEYS[order](a) || nameOf(a).localeCompare(nameOf(b), 'en'));
}
