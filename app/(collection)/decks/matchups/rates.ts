import { type Rate, rate } from '@/engine/appraisal/rate';
import type { Matchups } from '@/server/modules/collection';

/** One deck's row of the table, with an interval for each score. */
export function ratesOf({ decks, scores, samples }: Matchups, row: number): { name: string; rate: Rate | null }[] {
  return decks.map((name, at) => {
    const [score = null, sample = 0] = [scores[row]?.[at], samples[row]?.[at]];
    return { name, rate: score === null ? null : rate(score * sample, sample) };
  });
}
