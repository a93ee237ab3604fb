import type { Command, Move } from '../rules/commands';
import { perform } from '../rules/perform';
import { seededRandom } from '../rules/random';
import type { Result } from '../rules/result';
import { deal, onlineOptions, openingState, plainCopies, type Setup } from '../rules/setup';
import type { GameState } from '../rules/state';
import type { Ruleset } from '../rulesets/ruleset';
import type { View } from '../views/view';
import { viewFor } from '../views/visibility';
import { randomDeck } from './decks';
import { planTurn, type Bot } from './plan';

/** A bot, or any other way to get from a view to the next commands. */
export type Contestant = Bot | ((view: View) => readonly Command[]);

export interface PlayedGame {
  readonly result: Result;
  readonly moves: Move[];
  /** The final position. */
  readonly state: GameState;
}

/** Plays a whole game, showing each side only its own view. The setup needs a turn limit, or it may never end. */
export function playGame(
  setup: Setup,
  contestants: readonly [Contestant, Contestant],
  seed: number,
  onTurnStart?: (state: GameState) => void,
): PlayedGame {
  const state = openingState(setup);
  const moves: Move[] = [];
  for (let seen = 0; !state.result;) {
    if (state.turn > seen) onTurnStart?.(state);
    seen = state.turn;
    const author = state.active;
    const contestant = contestants[author];
    const view = viewFor(state, author);
    for (const command of typeof contestant === 'function' ? contestant(view) : planTurn(view, contestant, seed)) {
      perform(state, command);
      moves.push({ author, command });
    }
  }
  return { result: state.result, moves, state };
}

/** An online game in which both sides have the same random deck, shuffled apart. */
export function mirrorMatch(ruleset: Ruleset, seed: number): Setup {
  const random = seededRandom(seed);
  const deck = plainCopies(randomDeck(ruleset, random));
  return deal(ruleset, [deck, deck], onlineOptions(ruleset), random);
}
