export const TRADE_LIMITS = {
  copiesEachWay: 10,
  /** Offers of one player that await an answer: in all, and to one other player. */
  open: 10,
  openToOnePlayer: 3,
  days: 7,
};
