import { decodeText, GARBLED, isGarbled, isLargerThan, jsonFault } from '../text';
import { BadFile, parseRecord } from './fields';
import { MAX_GAME_FILE_BYTES } from './format';
import { findFault, type GameRecord } from './record';

export type GameReading = { ok: true; game: GameRecord } | { ok: false; message: string };

/** Reads a game file and plays it through. It never throws: a file that can't be trusted gets a message. */
export function readGameFile(source: string | Uint8Array): GameReading {
  if (isLargerThan(source, MAX_GAME_FILE_BYTES)) {
    return {
      ok: false,
      message: `The file is too large: a game file takes at most ${MAX_GAME_FILE_BYTES / 2 ** 20} MB.`,
    };
  }
  try {
    const game = parseRecord(parseJson(decodeText(source)));
    const fault = findFault(game);
    return fault === null ? { ok: true, game } : { ok: false, message: fault };
  } catch (error) {
    if (error instanceof BadFile) return { ok: false, message: error.message };
    throw error;
  }
}

function parseJson(source: string): unknown {
  const text = source.replace(/^\uFEFF/, '').trimEnd();
  if (text === '') throw new BadFile('The file is empty.');
  // A download that broke off inside a letter is garbled only at its very end.
  if (isGarbled(text.slice(0, -1))) throw new BadFile(`${GARBLED} A game file is JSON, as the site exports it.`);
  const fault = jsonFault(text);
  if (!fault) return JSON.parse(text);
  if (!text.trimStart().startsWith('{')) throw new BadFile('This is not a Sorcery game file: it is not JSON.');
  if (/^\{"format".*\}\r?\n\{/.test(text))
    throw new BadFile('This file holds many games, one on each line. Save one line as a file of its own.');
  if (!isCutShort(text)) throw new BadFile(`The file is damaged: it is not valid JSON on line ${fault.line}.`);
  const moves = text.split('"author"').length - 1;
  throw new BadFile(
    `The file is truncated: it breaks off ${moves > 0 ? `at move ${moves}` : 'before the first move'}.`,
  );
}

function isCutShort(text: string): boolean {
  let depth = 0;
  let inString = false;
  for (const mark of text.replace(/\\./g, '')) {
    if (mark === '"') inString = !inString;
    else if (!inString) depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
  }
  return depth > 0 && !/[\]}]\s*\n\}$/.test(text.slice(-20));
}
