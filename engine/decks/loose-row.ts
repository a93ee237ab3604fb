import { CURRENT_RULESET, FINISHES } from '..';
import { quoted } from '../text';
import { splitCells } from './cells';
import { type DeckEntry, type Item, notACount, readCount, readEntry } from './entry';
import { outsideNamed, outsideNoted } from './headings';
import { isBlank } from './lines';
import { misspeltCard, nameKey } from './names';

const isNumber = (cell: string): boolean => /^['x×]?[\d.,+-]+(?:e\+?\d+|[x×])?$/i.test(cell);
const readTagged = (text: string): Item => ({ ...readEntry(text), outside: outsideNoted(text) });

/** Reads a line that has no header above it: one entry, a spreadsheet's row, or several cards one after another. */
export function readLooseRow(text: string): Item[] {
  const whole = readTagged(text);
  const cells = splitCells(text).filter((cell) => !isBlank(cell));
  const numbers = cells.filter(isNumber);
  if (cells.length < 2 || (whole.kind === 'entry' && numbers.length < 2)) return [whole];

  const words = cells.filter((cell) => !isNumber(cell));
  const read = words.map(readTagged);
  const entries = read.filter((item) => item.kind === 'entry');
  const [entry] = entries;
  if (!entry) return [whole];

  const facts = factsOf(entry);
  const others = read.filter(
    (item) => item.kind !== 'unknown' || !(facts.has(nameKey(item.text)) || isCode(item.text)),
  );
  const outside = others.map((item) => item.kind === 'unknown' && outsideNamed(item.text));
  const part = outside.find(Boolean);
  const rest = part ? others.filter((_, i) => !outside[i]).map((item) => ({ ...item, outside: part })) : others;
  const [number] = numbers;
  if (number === undefined) return rest;
  if (numbers.length > 1 || entries.length > 1 || entry.count !== undefined) {
    const advice = 'Keep one count and one name on a line, or add a header row with "Count" and "Name".';
    return [{ kind: 'unclear', message: `It is not clear which number in ${quoted(text)} is the count. ${advice}` }];
  }
  const count = readCount(number);
  if (count === undefined) return [notACount(number)];
  return rest.map((item) => (item.kind === 'entry' ? { ...item, count, bare: true } : item));
}

const isCode = (cell: string): boolean => /^[A-Z][A-Z\d]{2}$/.test(cell) && !misspeltCard(cell);

/** What a cell may repeat about the card beside it. Anything else might be a card, and is reported. */
function factsOf(entry: DeckEntry): Set<string> {
  const { type, rarity, set, text } = CURRENT_RULESET.card(entry.card);
  const facts = [
    type,
    `${type}s`,
    rarity,
    ...CURRENT_RULESET.sets.flatMap(({ id, name }) => (id === set ? [id, name] : [])),
    text,
    ...FINISHES,
  ];
  return new Set([...facts, 'main', 'mainboard'].filter((fact) => fact !== null).map(nameKey));
}
