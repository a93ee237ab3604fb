import { type CardId, CURRENT_RULESET, type School, SCHOOLS, usualSorcerer } from '..';
import { countCards } from '../decks/write';
import { ANY_DECK_SIZE } from './formats';

// A code is "S1", four characters for each run of a card, and two that check the rest. A run is 22 bits of the hash of
// the card's id and 2 bits of its count, so a code does not depend on the order or the size of the catalogue.
// A deck whose sorcerer is not its usual one begins with "S2" and the school's number instead.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LONGEST_RUN = 4;
/** Far beyond any real link. It bounds the work of matching one. */
const LONGEST_LINK = 2000;

/** FNV-1a, cut to its top bits. */
function hash(text: string, bits: number): number {
  let value = 0x811c9dc5;
  for (const letter of text) value = Math.imul(value ^ letter.charCodeAt(0), 0x01000193);
  return value >>> (32 - bits);
}

function toDigits(value: number, length: number): string {
  return Array.from({ length }, (_, place) => DIGITS.charAt((value >> (6 * (length - 1 - place))) & 63)).join('');
}

function checksum(runs: string): string {
  return toDigits(hash(runs, 32) % 4093, 2);
}

export function deckCode(cards: readonly CardId[], sorcerer: School | null = null): string {
  const school = sorcerer && sorcerer !== usualSorcerer(CURRENT_RULESET, cards) ? `${SCHOOLS.indexOf(sorcerer)}` : '';
  let runs = '';
  for (const { card, count } of countCards(cards.toSorted())) {
    for (let left = count; left > 0; left -= LONGEST_RUN) {
      runs += toDigits(hash(card, 22) * LONGEST_RUN + Math.min(left, LONGEST_RUN) - 1, 4);
    }
  }
  return (school ? 'S2' : 'S1') + school + runs + checksum(school + runs);
}

export type CodeReading = { ok: true; cards: CardId[]; sorcerer: School | null } | { ok: false; message: string };

export function readDeckCode(code: string): CodeReading {
  const refused = (message: string): CodeReading => ({ ok: false, message });
  if (/^S[3-9]/.test(code)) return refused('This deck code is from a newer version of Sorcery.');
  const [, school = '', runs, check] = /^S(?:1|2([0-4]))((?:[\w-]{4}){0,1000})([\w-]{2})$/.exec(code) ?? [];
  if (runs === undefined || check !== checksum(school + runs))
    return refused('This deck code is mistyped or cut short.');

  const byHash = new Map(CURRENT_RULESET.cards.map(({ id }) => [hash(id, 22), id]));
  const cards: CardId[] = [];
  for (const run of runs.match(/.{4}/g) ?? []) {
    const value = [...run].reduce((sum, digit) => sum * 64 + DIGITS.indexOf(digit), 0);
    const card = byHash.get(Math.floor(value / LONGEST_RUN));
    if (!card) return refused('This deck code holds a card that this site does not have.');
    cards.push(...Array<CardId>((value % LONGEST_RUN) + 1).fill(card));
  }
  if (cards.length > ANY_DECK_SIZE.most) return refused(`A saved deck holds at most ${ANY_DECK_SIZE.most} cards.`);
  return { ok: true, cards, sorcerer: (school && SCHOOLS[Number(school)]) || null };
}

/** The code in a text that is nothing but a code or a shared deck's link. */
export function findDeckCode(text: string): string | undefined {
  if (text.length > LONGEST_LINK) return undefined;
  return /^(?:\S*\/decks\/shared\/)?(S\d[\w-]+)(?:\?\S*)?$/.exec(text.trim())?.[1];
}
