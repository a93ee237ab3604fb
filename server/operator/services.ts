import type { GameServices } from '../features/games';
import type { Log } from '../platform/log';
import type { Settings } from '../platform/settings';

/** A ban concedes the player's game, so an operator's command needs all that a move does. */
export type OperatorServices = GameServices & { log: Log; settings: Settings };
