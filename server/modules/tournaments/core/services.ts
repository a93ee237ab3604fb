import type { Presence } from '@/server/modules/account';
import type { GameServices } from '@/server/modules/game';
import type { Pairer } from './pairer';

/** The services needed to advance a tournament. */
export interface TournamentServices extends GameServices {
  presence: Presence;
  pairer: Pairer;
}
