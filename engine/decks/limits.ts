export const MAX_DECK_CARDS = 1000;
export const MAX_DECK_BYTES = 256 * 1024;
