/** Gives numbers in [0, 1). */
export type Random = () => number;

/** A small repeatable generator (Mulberry32) for bots, tests and local games. Online shuffles need a secure one. */
export function seededRandom(seed: number): Random {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** A new array in uniformly random order (the inside-out Fisher-Yates shuffle). */
export function shuffled<T extends object | string | number>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) {
    const at = Math.floor(random() * (result.length + 1));
    result.push(result[at] ?? item);
    result[at] = item;
  }
  return result;
}
