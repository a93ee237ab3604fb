import type { Mark } from '@/engine/puzzles';
import { counted } from '@/engine/text';
import type { DailyRecord } from '@/server/modules/solo';

const MARK_SIGNS: Record<Mark, string> = { miss: '🟥', hint: '💡', shown: '⬛', win: '🟩' };

export const streakText = (streak: number): string => `${counted(streak, 'day')} in a row`;

/** It names no card, theme or number of moves. */
export function shareText(number: number, { marks, streak }: DailyRecord, origin: string): string {
  const signs = marks.map((mark) => MARK_SIGNS[mark]).join('');
  const lines = [`Sorcery puzzle #${number}`, streak > 1 ? `${signs} · ${streakText(streak)}` : signs];
  return [...lines, `${origin}/puzzles/daily`].join('\n');
}
