import type { CardDefinition } from '../cards/definition';
import { card, CARDS, HIDDEN } from '../cards/registry';
import { cloneState } from '../rules/clone';
import { shuffled, type Random } from '../rules/random';
import { createCard, otherSeat, ROW_LIMIT, withId, type Card, type GameState } from '../rules/state';
import { cardFromView } from '../views/rebuild';
import type { PlayerView, View } from '../views/view';

/** A guess at all that a view hides. For each seat: its deck from the bottom, then the unseen cards of its hand. */
export type World = readonly [readonly Card[], readonly Card[]];

/** The share of guesses that repeat a card which the opponent has shown: decks hold pairs. */
const SHOWN_AGAIN = 0.05;
/** A minion that the opponent could have played, and did not, is probably not in their hand. */
const HELD_BACK = 0.2;

function cardsOnShow({ minions, ritual, graveyard }: PlayerView): string[] {
  const enchantments = minions.flatMap((minion) => minion.enchantments);
  return [...minions, ...enchantments, ...graveyard, ...(ritual ? [ritual] : [])].map((each) => each.card);
}

/** Makes guesses from the active player's view. The opponent's cards come from the sets that are known to be in play. */
export function worldSampler(view: View, random: Random): () => World {
  const own = view.players[view.active];
  const enemy = view.players[otherSeat(view.active)];
  const lookUp = (id: string): CardDefinition => card(id, view.rulesVersion);
  const undrawn = (own.undrawn ?? []).map((each) => cardFromView(each, view.rulesVersion));
  const shown = cardsOnShow(enemy).map(lookUp);
  const held = [...cardsOnShow(own), ...(own.hand ?? []).map((each) => each.card)].map(lookUp);
  const sets = new Set([...shown, ...held, ...undrawn.map((each) => each.definition)].map((each) => each.set));
  const catalogue = CARDS.filter((each) => sets.size === 0 || sets.has(each.set)).map((each) => lookUp(each.id));
  const hadTheChance = view.turn > 1 && enemy.minions.length < ROW_LIMIT;

  function guess(inHand: boolean): Card {
    const pool = random() < Math.min(0.3, SHOWN_AGAIN * shown.length) ? shown : catalogue;
    const definition = pool[Math.floor(random() * pool.length)] ?? HIDDEN;
    const unlikely = inHand && hadTheChance && definition.type === 'minion' && definition.cost <= enemy.magic;
    return unlikely && random() > HELD_BACK ? guess(inHand) : createCard(definition);
  }

  return () => {
    const mine = shuffled(undrawn, random);
    const theirs = Array.from({ length: enemy.deckSize + enemy.handSize }, (_, at) => guess(at >= enemy.deckSize));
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
    player.redraw = null;
  }
  return state;
}
