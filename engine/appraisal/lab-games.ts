// The games of a deck's test. A deal's number fixes its opponent, its seat and both shuffles, so two lists that differ in
// one place can be given the very same deals.
import { points } from '../bot/evaluation';
import { playGreedyTurn } from '../bot/greedy';
import type { CardId, School } from '../cards/definition';
import type { CardSpec } from '../cards/spec';
import { seededRandom } from '../rules/random';
import { deal, onlineOptions, openingState, plainCopies } from '../rules/setup';
import { CURRENT_RULESET, rulesetOf } from '../rulesets';

/** Nearly every game draws this far into the deck. */
const EARLY = 10;

export interface LabDeck {
  cards: readonly CardId[];
  sorcerer: School;
  /** Cards of it that no set has. */
  ownCards?: readonly CardSpec[];
}

export interface LabBatch extends LabDeck {
  firstDeal: number;
  deals: number;
  /** Plays only the deals in which this place of the list comes early, since the others say little of its card. */
  watched?: number;
}

export interface LabGame {
  /** Which of the archetypes it was against. */
  opponent: number;
  points: number;
}

export function playLabBatch({ cards, sorcerer, ownCards, firstDeal, deals, watched }: LabBatch): LabGame[] {
  const ruleset = rulesetOf({ rulesVersion: CURRENT_RULESET.version, ownCards });
  const field = ruleset.archetypes.map((archetype) => plainCopies(archetype.cards));
  const own = plainCopies(cards);
  const games: LabGame[] = [];
  for (let number = firstDeal; number < firstDeal + deals; number++) {
    const [seat, opponent] = [number % 2 === 0 ? 0 : 1, (number >>> 1) % field.length] as const;
    const seated = <T>(mine: T, theirs: T): [T, T] => (seat === 0 ? [mine, theirs] : [theirs, mine]);
    const setup = deal(
      ruleset,
      seated(own, field[opponent] ?? own),
      onlineOptions(ruleset),
      seededRandom(number),
      seated(sorcerer, null),
    );
    const early = setup.decks[seat].cards.slice(0, EARLY);
    if (watched !== undefined && !early.some((copy) => copy === own[watched])) continue;
    const state = openingState(setup);
    while (!state.result) playGreedyTurn(state, { nodes: 0 });
    games.push({ opponent, points: points(state.result, seat) });
  }
  return games;
}
