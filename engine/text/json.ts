// `JSON.parse` names no place for many faults, and each browser words them differently. This finds the place.
import { splitLines } from './measure';

const TOKEN =
  /[[\]{}:,]|"(?:[ !#-[\]-\uFFFF]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const SPACE = /[ \t\r\n]*/y;

type Expected = 'value' | 'name' | 'colon' | 'comma';

/** What must come after `token`, or undefined if it is out of place. `closers` are the brackets still to be closed. */
function step(token: string, last: string, expected: Expected, closers: string[]): Expected | undefined {
  if (token === closers.at(-1) && (expected === 'comma' || last === '[' || last === '{')) {
    closers.pop();
    return 'comma';
  }
  if (expected === 'name') return token.startsWith('"') ? 'colon' : undefined;
  if (expected === 'colon') return token === ':' ? 'value' : undefined;
  if (expected === 'value') {
    if (token !== '[' && token !== '{') return ']}:,'.includes(token) ? undefined : 'comma';
    closers.push(token === '[' ? ']' : '}');
  } else if (token !== ',' || closers.length === 0) return undefined;
  return closers.at(-1) === '}' ? 'name' : 'value';
}

/** Where a text stops being JSON: the line, and the rest of that line, which is empty if the text ends too soon. */
export function jsonFault(text: string): { line: number; rest: string } | null {
  const closers: string[] = [];
  let expected: Expected = 'value';
  for (let at = 0, last = ''; ; at += last.length) {
    SPACE.lastIndex = at;
    TOKEN.lastIndex = at += SPACE.exec(text)?.[0].length ?? 0;
    if (at === text.length && expected === 'comma' && closers.length === 0) return null;
    const token = TOKEN.exec(text)?.[0];
    const next: Expected | undefined = token ? step(token, last, expected, closers) : undefined;
    if (!token || !next) {
      return { line: splitLines(`${text.slice(0, at)}.`).length, rest: splitLines(text.slice(at))[0] ?? '' };
    }
    [last, expected] = [token, next];
  }
}
