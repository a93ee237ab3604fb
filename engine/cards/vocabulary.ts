// Everything that a card's entry is written in.
export * from './abilities';
export * from './builders';
export * from './effects';
export * from './selectors';
