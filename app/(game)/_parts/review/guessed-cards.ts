import { type Copy, type Deal, HIDDEN, seededRandom, type Setup, shuffled } from '@/engine';
import { deckOf, type GameRecord } from '@/engine/files';

/** A private player's undrawn cards are hidden in a replay. Repeats of the cards that they drew stand in for them. */
export function withGuessedCards(setup: Setup): Setup {
  const random = seededRandom(0);
  function guessed({ cards, redraw, ...named }: Deal): Deal {
    const known = [...cards, ...(redraw ?? [])].filter(({ card }) => card !== HIDDEN.id);
    const guess = (copy: Copy): Copy => (copy.card === HIDDEN.id ? (shuffled(known, random)[0] ?? copy) : copy);
    return { ...named, cards: cards.map(guess), redraw: redraw?.map(guess) };
  }
  return { ...setup, decks: [guessed(setup.decks[0]), guessed(setup.decks[1])] };
}

/** Says whose cards are guessed, if anyone's are. */
export function guessNotice(game: GameRecord): string | null {
  const [first, second] = ([0, 1] as const).filter((seat) => deckOf(game, seat) === null);
  if (first === undefined) return null;
  const decks = second === undefined ? `${game.players[first]}’s deck is` : 'Both decks are';
  return `${decks} private. The cards that were never drawn are guessed, both for these figures and if you play on.`;
}
