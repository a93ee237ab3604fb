export const FORMAT = 'sorcery-game';
export const FILE_VERSION = 1;

export const MAX_GAME_FILE_BYTES = 1024 * 1024;
export const MAX_MOVES = 5000;
