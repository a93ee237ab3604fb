import type { CardDefinition, CardId } from '../cards/definition';
import type { Random } from '../rules/random';
import { otherSeat } from '../rules/state';
import { rulesetOf } from '../rulesets';
import { usualSorcerer } from '../rulesets/schools';
import type { PlayerView, View } from '../views/view';
import { recipesOf } from './decks';

/** Before any card is seen: the chance that the opponent plays one of the built-in decks. */
const PLAYS_A_RECIPE = 0.7;
/** The share of such a player's cards that are not in the recipe: their own changes, and summoned minions. */
const OFF_RECIPE = 0.15;
/** In any other deck, a card that has been shown counts this many more times: decks hold pairs. */
const REPEATS = 3;

function cardsOnShow({ minions, ritual, graveyard }: PlayerView): CardId[] {
  const enchantments = minions.flatMap((minion) => minion.enchantments);
  return [...minions, ...enchantments, ...graveyard, ...(ritual ? [ritual] : [])].map((each) => each.card);
}

/** Guesses the cards that the active player's opponent draws from, weighing each idea by how well it explains those seen. */
export function deckGuesser(view: View, random: Random): () => readonly CardDefinition[] {
  const own = view.players[view.active];
  const enemy = view.players[otherSeat(view.active)];
  const shown = cardsOnShow(enemy);
  const ruleset = rulesetOf(view);
  const lookUp = ruleset.card;
  const builtIn = recipesOf(ruleset).filter(
    ({ cards }) => !enemy.sorcerer || usualSorcerer(ruleset, cards) === enemy.sorcerer,
  );
  const held = [...(own.hand ?? []), ...(own.undrawn ?? [])].map((each) => each.card);
  const sets = new Set([...shown, ...cardsOnShow(own), ...held].map((id) => lookUp(id).set));
  const inPlay = ruleset.cards
    .filter(({ set, school }) =>
      enemy.sorcerer ? !school || school === enemy.sorcerer : sets.size === 0 || sets.has(set),
    )
    .map(({ id }) => id);
  const anyDeck = [...inPlay, ...shown.flatMap((id) => Array.from({ length: REPEATS }, () => id))].map(lookUp);

  const recipes = builtIn.map(({ cards }) => {
    const unseen = [...cards];
    let odds = PLAYS_A_RECIPE / builtIn.length;
    for (const id of shown) {
      const at = unseen.indexOf(id);
      odds *= OFF_RECIPE + (at < 0 ? 0 : ((1 - OFF_RECIPE) * inPlay.length) / new Set(cards).size);
      if (at >= 0) unseen.splice(at, 1);
    }
    return { odds: unseen.length > 0 ? odds : 0, deck: unseen.map(lookUp) };
  });
  const total = recipes.reduce((sum, { odds }) => sum + odds, 1 - PLAYS_A_RECIPE);

  return () => {
    let drawn = random() * total;
    return recipes.find(({ odds }) => (drawn -= odds) < 0)?.deck ?? anyDeck;
  };
}
