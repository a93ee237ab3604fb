/** How many standard errors a 95% interval reaches on each side. */
export const Z_95 = 1.96;

/** A share of a sample, with its 95% interval. */
export interface Rate {
  value: number;
  low: number;
  high: number;
  sample: number;
}

/** Uses Wilson's score interval, which stays honest for small samples and for shares near 0 or 1. */
export function rate(hits: number, sample: number): Rate | null {
  if (sample === 0) return null;
  const value = hits / sample;
  const weight = Z_95 ** 2 / sample;
  const centre = (value + weight / 2) / (1 + weight);
  const margin = (Z_95 * Math.sqrt((value * (1 - value) + weight / 4) / sample)) / (1 + weight);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin), sample };
}
