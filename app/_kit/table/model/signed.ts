/** A change as it is written on cards: `+2`, `−1`. */
export const signed = (change: number): string => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;
