import type { CardView, MinionView, Ruleset, View } from '@/engine';
import type { Screen } from '../../io/screen';
import { CARD_WIDTH, drawCard, isTextCut } from './card';
import { cardList, compactBoard } from './compact';
import { cardFace, type Face, minionFace } from './face';
import { ascii, sideBySide } from './text';
import { BOARD_WIDTH, SLOTS, wideBoard } from './wide';

export function drawBoard(view: View, names: readonly [string, string], screen: Screen): string[] {
  if (screen.columns() < BOARD_WIDTH) return compactBoard(view, names, screen.columns(), screen.paint);
  return wideBoard(view, screen.plain ? [ascii(names[0]), ascii(names[1])] : names, screen.paint);
}

export function drawHand(hand: CardView[], ruleset: Ruleset, screen: Screen): string[] {
  const faces = hand.map((card) => cardFace(card, ruleset));
  return hand.length === 0 ? ['Your hand is empty.'] : drawCards(faces, screen);
}

/** A minion, then its enchantments from the oldest. */
export function drawStack(minion: MinionView, ruleset: Ruleset, screen: Screen): string[] {
  const enchantments = minion.enchantments.map((card) => cardFace(card, ruleset));
  return [...drawCards([minionFace(minion, ruleset)], screen), ...drawCards(enchantments, screen)];
}

/** Cards in rows of five, or as a list if a row does not fit. Text that overflows its card follows in full. */
function drawCards(faces: Face[], { columns, paint }: Screen): string[] {
  if (columns() < CARD_WIDTH * Math.min(faces.length, SLOTS)) return cardList(faces, columns(), paint);
  const cards = faces.map((face) => drawCard(face, paint));
  const rows = cards.flatMap((_, i) => (i % SLOTS === 0 ? sideBySide(cards.slice(i, i + SLOTS)) : []));
  return [...rows, ...new Set(faces.filter(isTextCut).map(({ name, text }) => `${name}: ${text}`))];
}
