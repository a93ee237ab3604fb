// A visitor plays in the browser, where nothing can be trusted. What they keep is enough to play the game again.
import type { Command } from '../rules/commands';
import { seededRandom } from '../rules/random';
import type { Setup } from '../rules/setup';
import { rulesetOf } from '../rulesets';
import { type Encounter, ENCOUNTERS } from './campaign';
import { dealEncounter } from './twist';

export const VISITOR_ENCOUNTERS: readonly Encounter[] = ENCOUNTERS.slice(0, 3);

/** The first version that visitors could play. Its games were kept without their version. */
export const FIRST_VISITOR_RULES = 2;

export interface VisitorGame {
  readonly rulesVersion?: number;
  /** The id of the starter deck that they played. */
  readonly starter: string;
  /** Decides the shuffles and the opponent's choices. */
  readonly seed: number;
  /** Their own alone. */
  readonly commands: readonly Command[];
}

export function dealForVisitor(encounter: Encounter, game: Omit<VisitorGame, 'commands'>): Setup {
  const { starter, seed, rulesVersion = FIRST_VISITOR_RULES } = game;
  const { starters } = rulesetOf({ rulesVersion });
  const { cards } = starters.find(({ id }) => id === starter) ?? starters[0];
  return dealEncounter(encounter, cards, seededRandom(seed), rulesVersion);
}
