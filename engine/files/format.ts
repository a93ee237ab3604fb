export const FORMAT = 'sorcery-game';
/** Version 2 adds a starting position and a game's own cards. A game with neither is still written as version 1. */
export const FILE_VERSION = 2;

export const MAX_GAME_FILE_BYTES = 1024 * 1024;
export const MAX_MOVES = 5000;
