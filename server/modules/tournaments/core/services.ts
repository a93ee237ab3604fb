import type { Presence } from '@/server/modules/account';
import type { GameServices } from '@/server/modules/game';
import type { Pairer } from './pairer';

/** What it takes to carry an event on. */
export interface TournamentServices extends GameServices {
  presence: Presence;
  pairer: Pairer;
}
