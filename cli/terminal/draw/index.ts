import { type CardView, type MinionView, ROW_LIMIT, type View } from '@/engine';
import type { Screen } from '../../io/screen';
import { CARD_WIDTH, drawCard, isTextCut } from './card';
import { cardList, compactBoard } from './compact';
import { cardFace, type Face, minionFace } from './face';
import { ascii, sideBySide } from './text';
import { BOARD_WIDTH, wideBoard } from './wide';

export function drawBoard(view: View, names: readonly [string, string], screen: Screen): string[] {
  if (screen.columns() < BOARD_WIDTH) return compactBoard(view, names, screen.columns(), screen.paint);
  return wideBoard(view, screen.plain ? [ascii(names[0]), ascii(names[1])] : names, screen.paint);
}

export function drawHand(hand: CardView[], screen: Screen): string[] {
  return hand.length === 0 ? ['Your hand is empty.'] : drawCards(hand.map(cardFace), screen);
}

/** A minion, then its enchantments from the oldest. */
export function drawStack(minion: MinionView, screen: Screen): string[] {
  return [...drawCards([minionFace(minion)], screen), ...drawCards(minion.enchantments.map(cardFace), screen)];
}

/** Cards in rows of five, or as a list if a row does not fit. Text that overflows its card follows in full. */
function drawCards(faces: Face[], { columns, paint }: Screen): string[] {
  if (columns() < CARD_WIDTH * Math.min(faces.length, ROW_LIMIT)) return cardList(faces, columns(), paint);
  const cards = faces.map((face) => drawCard(face, paint));
  const rows = cards.flatMap((_, i) => (i % ROW_LIMIT === 0 ? sideBySide(cards.slice(i, i + ROW_LIMIT)) : []));
  return [...rows, ...new Set(faces.filter(isTextCut).map(({ name, text }) => `${name}: ${text}`))];
}
