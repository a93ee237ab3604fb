import { decodeText, isLargerThan } from '../text';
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
    const game = parseRecord(parseJson(decodeText(source).trim()));
    const fault = findFault(game);
    return fault === null ? { ok: true, game } : { ok: false, message: fault };
  } catch (error) {
    if (error instanceof BadFile) return { ok: false, message: error.message };
    throw error;
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new BadFile('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.startsWith('{')) throw new BadFile('This is not a Sorcery game file: it is not JSON.');
    if (isCutShort(text)) {
      const moves = text.split('"author"').length - 1;
      throw new BadFile(
        `The file is truncated: it breaks off ${moves > 0 ? `at move ${moves}` : 'before the first move'}.`,
      );
    }
    throw new BadFile(`The file is damaged: it is not valid JSON${placeOf(error, text)}.`);
  }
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

/** Only some runtimes say where JSON went wrong. */
function placeOf(error: unknown, text: string): string {
  const position = /position (\d+)/.exec(String(error))?.[1];
  return position ? ` on line ${text.slice(0, Number(position)).split('\n').length}` : '';
}
