import type { CardDefinition } from '../cards/definition';
import { HIDDEN } from '../cards/hidden';
import { cloneState } from '../rules/clone';
import { shuffled, type Random } from '../rules/random';
import { createCard, otherSeat, withId, type Card, type GameState } from '../rules/state';
import { rulesetOf } from '../rulesets';
import { cardFromView } from '../views/rebuild';
import type { View } from '../views/view';
import { deckGuesser } from './opponent';

/** A guess at all that a view hides. For each seat: its deck from the bottom, then the unseen cards of its hand, then those face down. */
export type World = readonly [readonly Card[], readonly Card[]];

/** A minion that the opponent could have played, and did not, is probably not in their hand. */
const HELD_BACK = 0.2;

const BLUFFS = 0.25;

/** Makes guesses from the active player's view. */
export function worldSampler(view: View, random: Random): () => World {
  const ruleset = rulesetOf(view);
  const enemy = view.players[otherSeat(view.active)];
  const undrawn = (view.players[view.active].undrawn ?? []).map((each) => cardFromView(each, ruleset));
  const guessDeck = deckGuesser(view, random);
  const hadTheChance = view.turn > 1 && enemy.minions.length < ruleset.rowLimit;

  function guess(deck: readonly CardDefinition[], inHand: boolean): Card {
    const definition = deck[Math.floor(random() * deck.length)] ?? HIDDEN;
    const unlikely = inHand && hadTheChance && definition.type === 'minion' && definition.cost <= enemy.magic;
    return unlikely && random() > HELD_BACK ? guess(deck, inHand) : createCard(definition);
  }

  function guessFaceDown(deck: readonly CardDefinition[]): Card {
    const isSnare = ({ type, school }: CardDefinition): boolean =>
      type === 'snare' && (!school || school === enemy.sorcerer);
    return random() < BLUFFS
      ? guess(deck, false)
      : guess((deck.some(isSnare) ? deck : ruleset.cards).filter(isSnare), false);
  }

  return () => {
    const mine = shuffled(undrawn, random);
    const deck = guessDeck();
    const theirs = Array.from({ length: enemy.deckSize + enemy.handSize }, (_, at) =>
      guess(deck, at >= enemy.deckSize),
    );
    for (let left = enemy.faceDownCount; left > 0; left--) theirs.push(guessFaceDown(deck));
    return view.active === 0 ? [mine, theirs] : [theirs, mine];
  };
}

/** A copy of a position that was rebuilt from a view, with a world's cards in the place of the hidden ones. */
export function inWorld(position: GameState, world: World): GameState {
  const state = cloneState(position);
  for (const player of state.players) {
    const cards = world[player.seat];
    let next = player.deck.length;
    player.deck = cards.slice(0, next);
    player.hand = player.hand.map((held) =>
      held.definition === HIDDEN ? withId(cards[next++] ?? held, held.id) : held,
    );
    player.faceDown = player.faceDown.map((set) =>
      set.definition === HIDDEN ? withId(cards[next++] ?? set, set.id) : set,
    );
    player.redraw = null;
  }
  return state;
}
