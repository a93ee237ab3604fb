export interface Ticket {
  accountId: string;
  rating: number;
  waitedMs: number;
  lastOpponentId: string | null;
}

/** After this wait any rating gap is accepted, so that two people on a quiet site always meet within 30 seconds. */
const PATIENCE_MS = 20_000;
/** Last game's opponents wait this long for someone else to turn up. */
const REPEAT_AFTER_MS = 5000;
/** How many tickets above it in rating each ticket looks at. */
const NEIGHBOURS = 8;

/** The rating gap that someone accepts after waiting this long. */
function windowAfter(waitedMs: number): number {
  return waitedMs >= PATIENCE_MS ? Infinity : 100 + (waitedMs / 1000) * 30;
}

const isRepeat = (a: Ticket, b: Ticket): boolean =>
  a.lastOpponentId === b.accountId || b.lastOpponentId === a.accountId;

/** Pairs the tickets of one queue: nearest ratings first, and a repeat only if there is nobody else. */
export function pairTickets<T extends Ticket>(tickets: readonly T[]): [T, T][] {
  const byRating = tickets.toSorted((a, b) => a.rating - b.rating || b.waitedMs - a.waitedMs);
  const candidates = byRating
    .flatMap((a, index) => byRating.slice(index + 1, index + 1 + NEIGHBOURS).map((b) => ({ a, b })))
    .map(({ a, b }) => ({ a, b, gap: b.rating - a.rating, waitedMs: Math.max(a.waitedMs, b.waitedMs) }))
    .filter(({ gap, waitedMs }) => gap <= windowAfter(waitedMs))
    .sort((x, y) => x.gap - y.gap || y.waitedMs - x.waitedMs);

  const unpaired = new Set(tickets);
  const pairs: [T, T][] = [];
  const pair = (a: T, b: T): void => {
    if (!unpaired.has(a) || !unpaired.has(b)) return;
    unpaired.delete(a);
    unpaired.delete(b);
    pairs.push([a, b]);
  };
  for (const { a, b } of candidates) if (!isRepeat(a, b)) pair(a, b);
  for (const { a, b, waitedMs } of candidates) {
    // Pair last game's opponents again only after a wait: longer if a third player is waiting, who may come in range.
    if (waitedMs >= (unpaired.size > 2 ? PATIENCE_MS : REPEAT_AFTER_MS)) pair(a, b);
  }
  return pairs;
}
