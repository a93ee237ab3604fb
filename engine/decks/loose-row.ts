import { card, FINISHES, SETS } from '..';
import { quoted } from '../text';
import { splitCells } from './cells';
import { type Entry, notACount, readCount, readEntry, type Unreadable } from './entry';
import { isBlank } from './headings';
import { nameKey } from './names';

const isNumber = (cell: string): boolean => /^['x×]?[\d.,+-]+(?:e\+?\d+|[x×])?$/i.test(cell);

/** Reads a line that has no header above it: one entry, a spreadsheet's row, or several cards one after another. */
export function readLooseRow(text: string): (Entry | Unreadable)[] {
  const whole = readEntry(text);
  const cells = splitCells(text).filter((cell) => !isBlank(cell));
  if (whole.kind === 'entry' && cells.filter(isNumber).length < 2) return [whole];

  const numbers = cells.filter(isNumber);
  const read = cells.filter((cell) => !isNumber(cell)).map(readEntry);
  const entries = read.filter((item) => item.kind === 'entry');
  const [entry] = entries;
  if (!entry) return [whole];

  const rest = read.filter((item) => item.kind !== 'unknown' || !describes(item.text, entry));
  const [number] = numbers;
  if (number === undefined) return rest;
  if (numbers.length > 1 || entries.length > 1 || entry.count !== undefined) {
    const advice = 'Keep one count and one name on a line, or add a header row with "Count" and "Name".';
    return [{ kind: 'unclear', message: `It is not clear which number in ${quoted(text)} is the count. ${advice}` }];
  }
  const count = readCount(number);
  if (count === undefined) return [notACount(number)];
  return rest.map((item) => (item === entry ? { ...entry, count, bare: true } : item));
}

/** Whether a cell only repeats a fact about the card beside it. Anything else might be a card, and is reported. */
function describes(cell: string, entry: Entry): boolean {
  const { type, rarity, set, text } = card(entry.card);
  const facts = [type, `${type}s`, rarity, set, SETS.find(({ id }) => id === set)?.name ?? set, text, ...FINISHES];
  return facts.map(nameKey).includes(nameKey(cell));
}
