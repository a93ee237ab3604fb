import { printable } from '../text';
import { splitCells } from './cells';
import { labelledTitle } from './headings';
import { misspeltCard } from './names';
import type { DeckRow } from './rows';

const LONGEST_TITLE = 60;
const SIGN_OF_A_COUNT = /^\W{0,9}x?\d{1,3}(?!\d)|(?<![\d.v/-])\d{1,2}x?\W{0,9}$/i;
const MENTIONS_DECK = /\b(?:deck|decklist|list|sorcery)\b/i;

/**
 * An unknown first line is a title only if something sets it apart from the cards. Otherwise it may be a card from
 * another version of the game, and has to be reported.
 */
export function findBareTitle(rows: DeckRow[]): DeckRow | undefined {
  const [first, ...others] = rows.filter((row) => row.items.length > 0);
  const [item, ...beside] = first?.items ?? [];
  if (!first || item?.kind !== 'unknown' || item.outside || beside.length > 0 || others.length === 0) return undefined;
  if (misspeltCard(item.text) || splitCells(item.text).some((cell) => SIGN_OF_A_COUNT.test(cell))) return undefined;
  const othersAreCounted = others.every(({ items }) =>
    items.every((it) => it.kind === 'entry' && it.count !== undefined),
  );
  const gapFollows =
    others[0]?.number !== first.number + 1 && others.some((row, i) => others[i + 1]?.number === row.number + 1);
  return MENTIONS_DECK.test(item.text) || othersAreCounted || gapFollows ? first : undefined;
}

/** The bare title, else `Name: Golems` anywhere, else a comment or a bold line that opens the text. */
export function titleOf(rows: DeckRow[], bare: DeckRow | undefined): string | null {
  const [first] = rows;
  const labelled = rows.map((row) => labelledTitle(row.comment ?? row.text)).find(Boolean);
  const bold = first?.items.length === 0 && !first.heading ? /^\*\*([^*]+)\*\*\s*$/.exec(first.text)?.[1] : undefined;
  const opening = first?.heading?.kind === 'main' ? undefined : first?.comment;
  return printable(bare?.text ?? labelled ?? opening ?? bold ?? '', LONGEST_TITLE) || null;
}
