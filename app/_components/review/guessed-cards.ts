import { type Copy, type Deal, HIDDEN, seededRandom, type Setup, shuffled } from '@/engine';

/** A private player's undrawn cards are hidden in a replay. Repeats of the cards that they drew stand in for them. */
export function withGuessedCards(setup: Setup): Setup {
  const random = seededRandom(0);
  function guessed({ cards, redraw }: Deal): Deal {
    const known = [...cards, ...(redraw ?? [])].filter(({ card }) => card !== HIDDEN.id);
    const guess = (copy: Copy): Copy => (copy.card === HIDDEN.id ? (shuffled(known, random)[0] ?? copy) : copy);
    return { cards: cards.map(guess), redraw: redraw?.map(guess) };
  }
  return { ...setup, decks: [guessed(setup.decks[0]), guessed(setup.decks[1])] };
}
