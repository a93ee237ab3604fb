import { type CardId, type Copy, type Deal, HIDDEN, positionHash, replay, type Seat } from '..';
import { framesOf } from './frames';
import type { GameRecord } from './record';

const UNSEEN: Copy = { card: HIDDEN.id, finish: 'normal' };

function keepTop(copies: readonly Copy[], count: number): Copy[] {
  return copies.map((copy, i) => (i < count ? copy : UNSEEN));
}

/** The same game, without the cards that `seat` never drew. The record must have no fault. */
export function concealDeck(game: GameRecord, seat: Seat): GameRecord {
  const drawn = { cards: 0, redraw: 0 };
  let pile: keyof typeof drawn = 'cards';
  for (const event of framesOf(game).flatMap((frame) => frame.events)) {
    if (event.type === 'drew' && event.seat === seat) drawn[pile]++;
    if (event.type !== 'redrew' || event.seat !== seat) continue;
    if (event.swapped !== undefined) {
      drawn.cards += event.swapped;
    } else {
      pile = 'redraw';
      drawn.redraw = event.handSize;
    }
  }
  const { cards, redraw, ...named } = game.setup.decks[seat];
  const deal: Deal = {
    ...named,
    cards: keepTop(cards, drawn.cards),
    ...(redraw && { redraw: keepTop(redraw, drawn.redraw) }),
  };
  const [first, second] = game.setup.decks;
  const setup = { ...game.setup, decks: seat === 0 ? ([deal, second] as const) : ([first, deal] as const) };
  // The hash covers what is left in the decks, so the old one would both fail and give a way to test guesses.
  return { ...game, setup, hash: positionHash(replay(setup, game.moves).state) };
}

/** A seat's whole deck, sorted, or null if any of it is concealed. */
export function deckOf({ setup }: GameRecord, seat: Seat): CardId[] | null {
  const { cards, redraw = [] } = setup.decks[seat];
  return [...cards, ...redraw].some((copy) => copy.card === HIDDEN.id) ? null : cards.map((copy) => copy.card).sort();
}
