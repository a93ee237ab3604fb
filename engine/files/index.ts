export { concealDeck, deckOf } from './conceal';
export { MAX_GAME_FILE_BYTES } from './format';
export { type Frame, framesOf } from './frames';
export { type GameReading, readGameFile } from './read';
export { findFault, type GameRecord } from './record';
export { writeGameFile, writeGameLine } from './write';
