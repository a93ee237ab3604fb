import { misspeltCard } from './names';

export const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|\{[^{}]*\}|<[^<>]*>/g;
/** Archidekt's older category in backticks, and a part of the list named after a dash or between stars. */
const LABEL = /(?<=[\p{L})\]]|[)\]] \d{1,4}) `[^`]+`$|(?: [-–—] | \*)(?:(?:side|maybe)(?: ?board)?|sb)\*?$/iu;
const BRACKETED_COUNT = /^. ?(?:[x×*]|qty:?|count:?)? ?(\d+) ?(?:[x×]|cop(?:y|ies))? ?.$/i;
const COUNTED = /^[*_`|]{0,4}[x×]?\d/i;

/** Moxfield's `*F*` for a foil, and Archidekt's `^Have,#37d67a^`. */
const MARKS = / \*[A-Za-z]\*| \*(?:CMDR|[Ff]oil)\*|\^[^^]*\^/g;
/** The cost in `2x (3) Banish`. */
const COST = /(?<=^\d{1,4} ?[x×]? )\(\d+\)/;
/** The `21a` in `(CLS) 21a`. It is no count, as `x2` would be. */
const COLLECTOR_NUMBER = /(?<=[)\]]) ?#?(?![x×]\d|\d+[x×])(?:\w{1,5}-|\p{L}{0,3})\d{1,5}\S{0,4}(?=$| [[({<])/u;
const BRACKETED_SET_CODE = /[([](?=\d?\p{L})(?:[A-Z\d]{2,5}|[a-z\d]{3})[)\]]/u;
/** Forge's `|CLS` and `|CLS|1`. */
const BARRED_SET_CODE = /\|(?=\d{0,2}[A-Za-z])(?:[A-Z\d_]{2,8}|[a-z\d]{3})(?:\|[^|]{0,40}){0,3}$/;
/** Pokémon TCG Live's `CLS 9`, `PR-SV 47`, `Energy 9` and `CLS 9 PH`, and other games' `CLS-009`. */
const NUMBERED_SET_CODE =
  / (?!X\d)(?:\d?[A-Z][A-Z\d]{1,7}(?:-[A-Z]{1,4})?|[a-z]{2,4}\d{1,2}|Energy)[ -]#?[A-Z]{0,4}\d{1,4}[a-z]?(?:\/\d{1,4})?(?: [A-Z]{2})?$/;
const LONE_SET_CODE = /(?<=[a-z]) (?!X\d)[A-Z][A-Z\d]{2}$/;

/** An entry without what says which printing it is, and without notes in brackets. A count in brackets stays. */
export function withoutPrinting(entry: string): string {
  const unmarked = entry.replace(LABEL, '').replace(MARKS, '').replace(COST, '').trim();
  // With no count before the name, a number after it is the count, unless it follows a set's code.
  const counted = COUNTED.test(unmarked);
  const unnumbered = counted || BRACKETED_SET_CODE.test(unmarked) ? unmarked.replace(COLLECTOR_NUMBER, '') : unmarked;
  const plain = unnumbered.replace(BRACKETS, (note) => ` ${BRACKETED_COUNT.exec(note)?.[1] ?? ''} `).trim();
  const code = counted && (BARRED_SET_CODE.exec(plain) ?? NUMBERED_SET_CODE.exec(plain) ?? LONE_SET_CODE.exec(plain));
  return code && !misspeltCard(code[0]) ? plain.slice(0, code.index) : plain;
}

export function notesIn(entry: string): string[] {
  return [...(entry.match(BRACKETS) ?? []), ...(entry.trim().match(LABEL) ?? [])];
}
