import {
  type Copy,
  type Deal,
  findCard,
  FINISHES,
  HIDDEN,
  type Move,
  type Options,
  parseMove,
  parseResult,
  RULES_VERSION,
} from '..';
import { MAX_DECK_CARDS } from '../decks';
import { printable, quoted } from '../text';
import { FILE_VERSION, FORMAT, MAX_MOVES } from './format';
import type { GameRecord } from './record';

export class BadFile extends Error {}

const LONGEST_NAME = 40;
const MOST_EXTRA_MAGIC = 100;

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isWhole = (value: unknown, least: number, most = Number.MAX_SAFE_INTEGER): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;

function wrong(field: string, expected: string): never {
  throw new BadFile(`"${field}" must be ${expected}.`);
}

/** Checks the shape of a parsed file. Fields that it does not know are ignored, so that a version can gain some. */
export function parseRecord(file: unknown): GameRecord {
  if (!isFields(file) || file.format !== FORMAT)
    throw new BadFile(`This is not a Sorcery game file: its "format" is not "${FORMAT}".`);
  checkVersion(file, 'version', 'the file format', FILE_VERSION);
  const rulesVersion = checkVersion(file, 'rulesVersion', 'the rules', RULES_VERSION);
  const { hash } = file;
  return {
    players: pair(file.players, 'players', parseName),
    mode: typeof file.mode === 'string' ? printable(file.mode, LONGEST_NAME) : null,
    endedAt: parseDate(file.endedAt),
    setup: { rulesVersion, options: parseOptions(file.options), decks: pair(file.decks, 'decks', parseDeal) },
    moves: parseMoves(file.moves),
    result: parseResult(file.result) ?? wrong('result', 'a winner and a reason'),
    hash: typeof hash === 'string' && /^[\da-f]{16}$/.test(hash) ? hash : wrong('hash', '16 hexadecimal digits'),
  };
}

function checkVersion(file: Fields, field: string, subject: string, newest: number): number {
  const version = file[field];
  if (!isWhole(version, 1)) wrong(field, 'a whole number');
  if (version <= newest) return version;
  throw new BadFile(
    `This game needs a newer Sorcery: it uses version ${version} of ${subject}, and the newest known here is ${newest}.`,
  );
}

function pair<T>(value: unknown, field: string, parse: (item: unknown, player: number) => T): [T, T] {
  if (!Array.isArray(value) || value.length !== 2) wrong(field, 'a list of two');
  return [parse(value[0], 1), parse(value[1], 2)];
}

function parseName(name: unknown, player: number): string {
  if (typeof name !== 'string') wrong('players', 'two names');
  return printable(name, LONGEST_NAME) || `Player ${player}`;
}

const DATE =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z|[+-](?:0\d|1[0-4]):[0-5]\d)$/;

function parseDate(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  const iso = typeof value === 'string' ? value.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2') : '';
  return DATE.test(iso) ? iso : wrong('endedAt', 'a time like 2026-03-01T18:30:00Z');
}

function parseOptions(value: unknown): Options {
  if (!isFields(value)) wrong('options', 'an object');
  const { secondSeatMagic, turnLimit } = value;
  const flag = (name: string): boolean =>
    typeof value[name] === 'boolean' ? value[name] : wrong(`options.${name}`, 'true or false');
  if (!isWhole(secondSeatMagic, 0, MOST_EXTRA_MAGIC))
    wrong('options.secondSeatMagic', `a whole number up to ${MOST_EXTRA_MAGIC}`);
  if (turnLimit !== null && !isWhole(turnLimit, 1)) wrong('options.turnLimit', 'a whole number or null');
  return { secondSeatMagic, redraw: flag('redraw'), tuck: flag('tuck'), turnLimit, testing: flag('testing') };
}

function parseDeal(value: unknown, player: number): Deal {
  const copies = (list: unknown): Copy[] => {
    if (!Array.isArray(list) || list.length > MAX_DECK_CARDS)
      wrong('decks', `two decks, each with a list of at most ${MAX_DECK_CARDS} cards`);
    return list.map((item) => parseCopy(item, player));
  };
  const { cards, redraw } = isFields(value) ? value : wrong('decks', 'two objects');
  return redraw === undefined ? { cards: copies(cards) } : { cards: copies(cards), redraw: copies(redraw) };
}

function parseCopy(value: unknown, player: number): Copy {
  const text = typeof value === 'string' ? value : wrong('cards', 'a list of card ids');
  const [, id = text, written = 'normal'] = /^([^:]*):(.*)$/.exec(text) ?? [];
  const card = id === HIDDEN.id ? id : findCard(id)?.id;
  const finish = FINISHES.find((each) => each === written);
  if (card && finish) return { card, finish };
  throw new BadFile(
    `Player ${player}'s deck has an unknown ${card ? 'finish' : 'card'}, ${quoted(text)}. The game may need a newer Sorcery.`,
  );
}

function parseMoves(value: unknown): Move[] {
  if (!Array.isArray(value) || value.length > MAX_MOVES) wrong('moves', `a list of at most ${MAX_MOVES} moves`);
  return value.map((item, i) => {
    const move = parseMove(item);
    if (!move) throw new BadFile(`Move ${i + 1} is malformed: it must be an author and a known command.`);
    return move;
  });
}
