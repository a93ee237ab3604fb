import { splitLines } from '../text';
import { countsUp } from './entry';
import { BRACKETS } from './printing';

export interface TextLine {
  /** Counted from 1, as an editor shows it. */
  number: number;
  /** Without markup. It is empty if the line is a comment, and keeps its tabs, which may part columns. */
  text: string;
  /** The words of a comment that has the line to itself, and the marks that made it one. */
  comment?: string;
  marker?: string;
}

/** Stands for a line break in a spreadsheet's cell, so that its row stays in one piece. */
const FOLD = '\v';

// Every pattern here meets the whole text. None may scan the same stretch twice, beyond a short bound.
const MARKUP: [RegExp, (match: string, inner: string) => string][] = [
  // Block comments. One that is never closed matches too, or each of its like would search to the end again.
  [/\/\*[^]*?(\*\/|$)/g, blankedIfClosed],
  [/<!--[^]*?(-->|$)/g, blankedIfClosed],
  // A terminal's colours, code fences, chat emoji and the HTML that Markdown allows.
  [/\p{Cc}\[[\d;]{0,20}m|^```[a-z]{0,12}$|(?<!\S):[a-z_]{2,30}:(?!\S)/gmu, () => ''],
  [/<\/?(?:details|summary|br|[biu]|[uo]l|li) ?\/?>/g, () => ''],
  [/&nbsp;/g, () => ' '],
  // Links: [Banish](address), 2 [Banish][reference] and [[Banish]].
  [/\[([^[\]\n]*)\]\((?=[^()[\s]*[./#])(?:[^()[\n]|\([^()[\n]*\)){1,2000}\)/g, (_, name) => name],
  [/\[(?<=^[^\p{L}\n]{0,9}x? ?\[)([^[\]\n]+)\]\[[^[\]\n]*\]/gmu, (_, name) => name],
  [/\[\[([^[\]\n]*)\]\]/g, (_, name) => name],
  // A stroke through several lines strikes each.
  [/~~[^\s~][^~]*~~/g, (struck) => struck.replaceAll('\n', '~~\n~~')],
  [/(?<=[,;\t])"(?:[^"]|""){0,2000}"(?=[,;\t\n]|$)/g, (cell) => cell.replaceAll('\n', FOLD)],
  // Arena's way to name a deck.
  [/^About\nName /gm, () => 'About\nName='],
];

/** A hash also begins a column's heading and a spreadsheet's errors, such as `#N/A`. */
const COMMENT = /^[\s>]*"?(#+(?![#,;\t|"]|N\/A|[A-Z/0]+[!?][,;\t])|\/\/+|%+|;+ (?=[^;]*$))/;
const TRAILING_COMMENT = / #(?!\d+\s*$|\s*\|)|(?<=\p{L})#(?!\w{1,5}\])|(?<!:)\/\/|\t#(?= *\p{L})/u;
const HASH_NUMBER = /^\s*#(\d+)\b/;

function blankedIfClosed(comment: string, end: string): string {
  return end ? comment.replace(/[^\n]+/g, '') : comment;
}

/** The text with one kind of line end, and plain forms for wide digits, odd spaces and the like. */
export function normalised(text: string): string {
  // Normalising sorts each run of accents, which takes the square of its length.
  const tame = text.replace(/[\p{M}\uFF9E\uFF9F]{9,}|[\uFEFF\v]/gu, '');
  return splitLines(tame.normalize('NFKC')).join('\n');
}

/** The lines of a normalised text that hold any word or number. */
export function deckLines(text: string): TextLine[] {
  const plain = MARKUP.reduce((rest, [pattern, replacement]) => rest.replace(pattern, replacement), text);
  const filled: TextLine[] = [];
  let number = 1;
  for (const row of plain.split('\n')) {
    if (!isBlank(row)) filled.push({ number, text: row.replaceAll(FOLD, ' ') });
    number += row.includes(FOLD) ? row.split(FOLD).length : 1;
  }
  // Among other entries, `#2 Banish` is two cards that someone commented out.
  const hashes = filled.flatMap((line) => HASH_NUMBER.exec(line.text)?.[1] ?? []).map(Number);
  const numberedWithHashes = countsUp(hashes) && 2 * hashes.length > filled.length;

  return filled.map(({ number, text: written }) => {
    const text = numberedWithHashes ? written.replace(HASH_NUMBER, '') : written;
    const [start, marker] = COMMENT.exec(text) ?? [];
    return start ? { number, text: '', marker, comment: text.slice(start.length).trim() } : { number, text };
  });
}

export const isBlank = (text: string): boolean => !/[\p{L}\p{N}\uFFFD]/u.test(text);

/** What stands before a comment at the end of `text`, and the comment. None begins inside brackets, as in `(Core #4)`. */
export function cutComment(text: string): [string, string] {
  const at = text.replace(BRACKETS, (note) => '_'.repeat(note.length)).search(TRAILING_COMMENT);
  const inQuotes = at > 0 && text.slice(0, at).split('"').length % 2 === 0;
  return at < 0 || inQuotes ? [text, ''] : [text.slice(0, at), text.slice(at)];
}
