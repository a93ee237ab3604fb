import { CURRENT_RULESET } from '..';
import { leadingCount, LONGEST_ENTRY } from './entry';
import { cardNamed, misspeltCard, nameKey } from './names';
import { notesIn } from './printing';

/** A line that opens the deck proper, a group of cards, or a part that is not in the deck. */
export type Heading = { kind: 'main' | 'group' } | { kind: 'outside'; name: string };

/** The parts of a list that are not in the deck, by our name for them. A `tag` says so beside one card, too. */
const OUTSIDE = [
  { name: 'sideboard', tag: true, words: 'side(?:board(?:ed)?|deck)?|sb' },
  {
    name: 'maybeboard',
    tag: true,
    words: 'maybe(?:board|deck|later)?|(?:under|to)?consider(?:ing|ation|ed)?|scratchpad',
  },
  { name: 'maybeboard', tag: false, words: 'alternat(?:e|ive)|swap|(?:possible|potential)(?:add(?:ition)?|upgrade)' },
  { name: 'wish list', tag: true, words: 'wish(?:list|board)|acquire(?:board)?' },
  { name: 'not in the deck', tag: true, words: 'no(?:tin(?:the)?)?deck|outof(?:the)?deck|outsidethe(?:deck|game)' },
  { name: 'cut', tag: true, words: '(?:cards)?(?:i|to)?cut|removed|excluded|(?:left|taken)?out' },
  { name: 'reserve', tag: false, words: 'reserve|bench' },
  { name: 'tokens', tag: false, words: 'tokens?(?:(?:and)?(?:extra|emblem))?|emblem' },
  { name: 'companion', tag: false, words: 'companion' },
  { name: 'extra deck', tag: false, words: 'extradeck|avatar|planes|schemes|conspiracy|dungeon' },
  { name: 'extra deck', tag: false, words: 'attractions|contraptions|stickers' },
].map((part) => ({ ...part, pattern: new RegExp(`^(?:${part.words})s?(?:cards?|list|pile|options|ideas)?$`) }));

/** These two open a part whatever follows them: `Sideboard against aggro`. */
const BOARD = /^[\W_]{0,9}((?:side|maybe)[ -]?board)\b/i;
const MAIN = /^(?:main(?:board|deck)?|deck(?:list)?|commanders?)(?:cards?)?$/;
const GROUPS = [
  ...CURRENT_RULESET.cards.flatMap((card) => [card.type, card.rarity]),
  ...CURRENT_RULESET.sets.map((set) => nameKey(set.name)),
  ...['creature', 'legendaries', 'other', 'main', 'mainboard', 'deck', 'decklist', 'list', 'card', 'name', 'about'],
  ...['total', 'subtotal', 'grand', 'sum', 'count', 'cost', 'magic', 'mana', 'drop', 'and', 'set', 'page', 'of', 'end'],
  // Other games' words, which stay when a list is made with their tools.
  ...['instant', 'sorceries', 'artifact', 'land', 'planeswalker', 'pokemon', 'trainer', 'energy', 'removal', 'ramp'],
];
const GROUP = new RegExp(`^(?:(?:${[...new Set(GROUPS)].join('|')})s?){1,4}$`);

const TITLE_LABEL = /^\W*(?:deck\s?name|deck|title|name)[*_]{0,2}\s*[:=][*_]{0,2}\s*(?=\S)/i;
const OTHER_LABEL = /^\W*(?:author|by|format|class|date|version|source|notes?|description|layout \w+)\W{0,3}[:=]/i;
/** A setting, an address, Hearthstone's code, or a line that Discord puts above a message. */
const ASIDE =
  /^\W*(?:[a-z][a-z ]{0,20}=(?!\s*\d+\s*$)|(?:\w{1,40}\]: <?)?https?:\/\/|\d\d?:\d\d(?: [AP]M)?\] |AAE[\w+/=]{20})|— .{0,24}\d:\d\d(?: [AP]M)?$/i;
const DECORATED = /^(?:[=~_*-]{2}.*|\[.*\]|.*:[*_]{0,2}|.*\(\d+ cards\))$/i;

const wordsOf = (text: string): string => nameKey(text.replace(/\d+x?/g, ''));

/** What a line opens, if it is only a heading that we know: `Deck`, `Minions (12)`, `SIDEBOARD:`. */
export function headingOf(text: string): Heading | undefined {
  if (text.length > LONGEST_ENTRY) return undefined;
  const words = wordsOf(text);
  if (cardNamed(words)) return undefined;
  const unannotated = wordsOf(text.replace(/\([^()]*\)|\{[^{}]*\}/g, ''));
  const part = OUTSIDE.find(({ pattern }) => pattern.test(words) || pattern.test(unannotated));
  if (part) return { kind: 'outside', name: part.name };
  if (MAIN.test(words) || MAIN.test(unannotated)) return { kind: 'main' };
  return GROUP.test(words) ? { kind: 'group' } : undefined;
}

/** The sideboard or maybeboard that a line holding no card starts by naming. */
export function boardOpenedBy(text: string): Heading | undefined {
  return headingOf(BOARD.exec(text)?.[1] ?? '');
}

/** The part outside the deck that a tag or a cell names, alone or among others: `Removal,Maybeboard{noDeck}`. */
export function outsideNamed(text: string): string | undefined {
  const tags = text.slice(0, LONGEST_ENTRY).split(/[,{#]/).map(nameKey);
  return OUTSIDE.find(({ tag, pattern }) => tag && tags.some((words) => pattern.test(words)))?.name;
}

/** The part outside the deck that a note beside it puts an entry in. */
export function outsideNoted(entry: string): string | undefined {
  return outsideNamed(notesIn(entry.slice(0, LONGEST_ENTRY)).join(','));
}

/** Whether a line that holds no card only arranges or describes the list: `== Late game ==`, `Author: Ada`. */
export function isRemark(text: string): boolean {
  const line = text.trim();
  if (OTHER_LABEL.test(line.slice(0, LONGEST_ENTRY)) || /^name=/i.test(line)) return true;
  const start = line.slice(0, LONGEST_ENTRY);
  const decorated =
    DECORATED.test(start) && (leadingCount(start) === undefined || /\b(?:cost|magic|mana)\b/i.test(start));
  const labelled = TITLE_LABEL.test(start) || ASIDE.test(start);
  return (decorated || labelled || headingOf(line) !== undefined) && !misspeltCard(start.replace(TITLE_LABEL, ''));
}

export function labelledTitle(text: string): string | undefined {
  const start = text.slice(0, LONGEST_ENTRY);
  return TITLE_LABEL.test(start) ? start.replace(TITLE_LABEL, '') : undefined;
}
