import type { Database } from '../../platform/db';
import type { GameCache } from './cache';
import type { EndingHandler } from './finished';

/** What it takes to make a move, since any move may end the game. */
export interface GameServices {
  db: Database;
  games: GameCache;
  endings: readonly EndingHandler[];
}
