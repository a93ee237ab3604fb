export const BOT_LEVELS = ['novice', 'greedy', 'master'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];

/** How each level is shown. Every name says that it is a bot. */
export const BOTS: Record<BotLevel, { readonly name: string; readonly label: string; readonly description: string }> = {
  novice: { name: 'Novice bot', label: 'Novice', description: 'Plays whatever looks useful, and overlooks things.' },
  greedy: { name: 'Greedy bot', label: 'Greedy', description: 'Always takes the best next move, but never plans.' },
  master: { name: 'Master bot', label: 'Master', description: 'Plans whole turns, and weighs your replies to them.' },
};

export function isBotLevel(value: unknown): value is BotLevel {
  return BOT_LEVELS.some((level) => level === value);
}
