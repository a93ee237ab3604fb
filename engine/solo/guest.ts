// A guest plays in the browser, where nothing can be trusted. What they keep is enough to play the game again.
import type { Command } from '../rules/commands';
import { seededRandom } from '../rules/random';
import type { Setup } from '../rules/setup';
import { rulesetOf } from '../rulesets';
import { type Encounter, ENCOUNTERS } from './campaign';
import { dealEncounter } from './twist';

export const GUEST_ENCOUNTERS: readonly Encounter[] = ENCOUNTERS.slice(0, 3);

/** The first version that guests could play. Its games were kept without their version. */
export const FIRST_GUEST_RULES = 2;

export interface GuestGame {
  readonly rulesVersion?: number;
  /** The id of the starter deck that they played. */
  readonly starter: string;
  /** Decides the shuffles and the opponent's choices. */
  readonly seed: number;
  /** Their own alone. */
  readonly commands: readonly Command[];
}

export function dealForGuest(encounter: Encounter, game: Omit<GuestGame, 'commands'>): Setup {
  const { starter, seed, rulesVersion = FIRST_GUEST_RULES } = game;
  const { starters } = rulesetOf({ rulesVersion });
  const { cards } = starters.find(({ id }) => id === starter) ?? starters[0];
  return dealEncounter(encounter, cards, seededRandom(seed), rulesVersion);
}
