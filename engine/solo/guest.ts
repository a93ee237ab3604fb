// A guest plays in the browser, where nothing can be trusted. What they keep is enough to play the game again.
import type { Command } from '../rules/commands';
import { seededRandom } from '../rules/random';
import type { Setup } from '../rules/setup';
import { CURRENT_RULESET } from '../rulesets';
import { type Encounter, ENCOUNTERS } from './campaign';
import { dealEncounter } from './twist';

export const GUEST_ENCOUNTERS: readonly Encounter[] = ENCOUNTERS.slice(0, 3);

export interface GuestGame {
  /** The id of the starter deck that they played. */
  readonly starter: string;
  /** Decides the shuffles and the opponent's choices. */
  readonly seed: number;
  /** Their own alone. */
  readonly commands: readonly Command[];
}

export function dealForGuest(encounter: Encounter, { starter, seed }: Omit<GuestGame, 'commands'>): Setup {
  const { starters } = CURRENT_RULESET;
  const { cards } = starters.find(({ id }) => id === starter) ?? starters[0];
  return dealEncounter(encounter, cards, seededRandom(seed));
}
