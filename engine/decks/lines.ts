import { splitLines } from '../text';
import { countsUp } from './entry';

export interface Line {
  /** Counted from 1, as an editor shows it. */
  number: number;
  /** Without comments. It keeps its tabs, which may part a spreadsheet's columns. */
  text: string;
  /** The words of a comment that has the line to itself. */
  comment?: string;
}

const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/gu;
/** A hash also begins a column's heading and a spreadsheet's errors, such as `#N/A`. */
const COMMENT = /^\s*"?(?:#+(?![#,;\t|"]|N\/A|[A-Z/0]+[!?][,;\t])|\/\/+|%+|;+ (?=[^;]*$))/;
const TRAILING_COMMENT = / #(?!\d+\s*$|\s*\|)|(?<=\p{L})#|(?<!:)\/\/|\t#(?=\s*\p{L})/u;
const HASH_NUMBER = /^\s*#(\d+)\b/;

/** The lines of a deck, with the comments taken out. */
export function deckLines(text: string): Line[] {
  const lines = splitLines(withoutBlockComments(text).replace(COLOUR_CODE, '').normalize('NFKC'));
  // Among other entries, `#2 Banish` is two cards that someone commented out.
  const hashes = lines.flatMap((line) => HASH_NUMBER.exec(line)?.[1] ?? []).map(Number);
  const numberedWithHashes = countsUp(hashes) && 2 * hashes.length > lines.filter((line) => line.trim()).length;

  return joinQuotedLines(lines).map((written, i) => {
    const line = numberedWithHashes ? written.replace(HASH_NUMBER, '') : written;
    if (COMMENT.test(line)) return { number: i + 1, text: '', comment: line.replace(COMMENT, '').trim() };
    const [before = ''] = line.includes('"') ? [line] : line.split(TRAILING_COMMENT, 1);
    return { number: i + 1, text: before };
  });
}

function withoutBlockComments(text: string): string {
  // The bound keeps a file of unclosed comments from taking quadratic time.
  return text.replace(/\/\*[^]{0,1000}?\*\/|<!--[^]{0,1000}?-->/g, (comment) => comment.replace(/[^\r\n]/g, ''));
}

const OPENS_CELL = /[,;\t]"[^"]*$/;
const CLOSES_CELL = /^[^"]*"(?:[,;\t]|$)/;
const LONGEST_CELL_IN_LINES = 10;

/** A quoted cell may hold line breaks. Its row is put on the line where it starts, and the others are left blank. */
function joinQuotedLines(lines: string[]): string[] {
  const joined = [...lines];
  joined.forEach((line, i) => {
    if (line.split('"').length % 2 === 1 || !OPENS_CELL.test(line)) return;
    const below = joined.slice(i + 1, i + LONGEST_CELL_IN_LINES);
    const last = below.findIndex((next) => next.includes('"'));
    if (!CLOSES_CELL.test(below[last] ?? '')) return;
    joined[i] = [line, ...below.slice(0, last + 1)].join(' ');
    joined.fill('', i + 1, i + last + 2);
  });
  return joined;
}
