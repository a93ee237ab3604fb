import type { Seat } from '@/engine';
import { closest, quoted } from '@/engine/text';

/** A minion by its position in a player's row, or that player's ritual. Positions count from 1. */
export interface BoardSlot {
  seat: Seat;
  slot: number | 'ritual';
}

/** A line of input, understood but not yet checked against the game. */
export type Instruction =
  | { type: 'play'; position: number; target?: BoardSlot }
  | { type: 'use'; position: number; ability?: number; target?: BoardSlot }
  | { type: 'attack'; position: number; defender?: number }
  | { type: 'inspect'; position: number; seat?: Seat }
  | { type: 'discard'; position: number }
  | { type: 'end' | 'draw' }
  | { type: 'hand' | 'board' | 'help' | 'quit' };

/** Why a line was not carried out. */
export class Refused extends Error {}

const FORMS = {
  play: ['I', 'I P T'],
  use: ['I', 'I P T'],
  attack: ['I', 'I J'],
  inspect: ['I', 'I P'],
  describe: ['I', 'I P'],
  discard: ['I'],
  end: [''],
  draw: [''],
  hand: [''],
  board: [''],
  help: [''],
  quit: [''],
};
type Word = keyof typeof FORMS;

export const COMMAND_WORDS = Object.keys(FORMS);
const LAST_POSITION = 5;

const isWord = (word: string): word is Word => Object.hasOwn(FORMS, word);

export function parseInstruction(line: string): Instruction {
  const [word = '', ...args] = line.trim().toLowerCase().split(/\s+/);
  if (!isWord(word)) throw unknownCommand(word);
  checkLength(word, args);
  const [first = '', second, third = ''] = args;
  const target = (): BoardSlot | undefined => (second === undefined ? undefined : place(second, third));

  switch (word) {
    case 'play':
      return { type: word, position: position(first), target: target() };
    case 'use':
      return { type: word, ...minionAndAbility(first), target: target() };
    case 'attack':
      return { type: word, position: position(first), defender: second === undefined ? undefined : position(second) };
    case 'inspect':
    case 'describe':
      return { type: 'inspect', position: position(first), seat: second === undefined ? undefined : seat(second) };
    case 'discard':
      return { type: word, position: position(first) };
    default:
      return { type: word };
  }
}

function unknownCommand(word: string): Refused {
  const meant = closest(word, COMMAND_WORDS, word.length > 3 ? 2 : 1);
  return new Refused(`Unknown command ${quoted(word)}. ${meant ? `Did you mean ${meant}?` : 'Type help for a list.'}`);
}

function checkLength(word: Word, args: string[]): void {
  const lengths = FORMS[word].map((form) => form.split(' ').filter(Boolean).length);
  if (lengths.includes(args.length)) return;
  const usage = FORMS[word].map((form) => `${word} ${form}`.trim()).join(', or ');
  const extra = args.slice(Math.max(...lengths)).join(' ');
  if (extra) throw new Refused(`Extra words ${quoted(extra)}: type ${usage}.`);
  throw new Refused(
    `${args.length === 0 ? 'A position is missing' : 'A target is a player and a position'}: type ${usage}.`,
  );
}

function position(word: string): number {
  if (!/^[+-]?\d+$/.test(word))
    throw new Refused(`${quoted(word)} is not a position: use a number from 1 to ${LAST_POSITION}.`);
  const number = Number(word);
  if (number >= 1 && number <= LAST_POSITION) return number;
  throw new Refused(`${quoted(word)} is out of range: positions run from 1 to ${LAST_POSITION}.`);
}

/** `2` is minion 2, and `2b` is that minion's second ability. */
function minionAndAbility(word: string): { position: number; ability?: number } {
  const [, number, letter] = /^(\d+)([a-z])$/.exec(word) ?? [];
  if (!number || !letter) return { position: position(word) };
  return { position: position(number), ability: letter.charCodeAt(0) - 'a'.charCodeAt(0) };
}

function seat(word: string): Seat {
  if (word !== '1' && word !== '2') throw new Refused(`${quoted(word)} is not a player: use 1 or 2.`);
  return word === '1' ? 0 : 1;
}

function place(player: string, slot: string): BoardSlot {
  return { seat: seat(player), slot: slot === 'r' ? 'ritual' : position(slot) };
}
