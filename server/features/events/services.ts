import type { GameServices } from '../games';
import type { Presence } from '../presence';
import type { Pairer } from './pairer';

/** What it takes to carry an event on. */
export interface EventServices extends GameServices {
  presence: Presence;
  pairer: Pairer;
}
