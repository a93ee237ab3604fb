import { BEST_CLASSIC_DECK, type CardId, CURRENT_RULESET, DEFAULT_DECK, type Ruleset, RULESET_1, type SetId } from '..';
import { countCards } from '../decks/write';
import { counted } from '../text';

export const FORMAT_IDS = ['standard', 'open', 'classic', 'anything'] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

/** Nobody can choose Pool for a deck of theirs: its cards are dealt for the occasion. */
export type GameFormatId = FormatId | 'pool';

/** How many copies of each card a player has. */
export type Owned = ReadonlyMap<CardId, number>;

/** Which rules a game is played by, and which decks may enter it. Its recipes are its ready-made decks. */
export interface Format extends Pick<Ruleset, 'starters' | 'archetypes'> {
  readonly name: string;
  readonly description: string;
  readonly ruleset: Ruleset;
  readonly size: { readonly least: number; readonly most: number };
  /** Without this, every set of the ruleset is allowed. */
  readonly onlySet?: SetId;
  /** Whether the ruleset's limit on the copies of a card holds. */
  readonly limitsCopies: boolean;
  /** Whether the player must have the cards. */
  readonly needsCopies: boolean;
  readonly banned: readonly CardId[];
}

/** A friendly game may allow any deck of this size, owned or not. No saved deck is larger. */
export const ANY_DECK_SIZE = { least: 5, most: 60 };

const { deckSize, starters, archetypes } = CURRENT_RULESET;

const OPEN: Format = {
  name: 'Open',
  description: `${deckSize} cards from every set, owned or not.`,
  ruleset: CURRENT_RULESET,
  size: { least: deckSize, most: deckSize },
  limitsCopies: true,
  needsCopies: false,
  banned: [],
  starters,
  archetypes,
};

export const FORMATS: Readonly<Record<GameFormatId, Format>> = {
  standard: {
    ...OPEN,
    name: 'Standard',
    description: `${deckSize} cards that you own, as in the queues.`,
    needsCopies: true,
  },
  open: OPEN,
  classic: {
    ...OPEN,
    name: 'Classic',
    description: 'The original game: classic cards only, owned or not, under the first rules.',
    ruleset: RULESET_1,
    // The original game's own deck is a card short.
    size: { least: DEFAULT_DECK.cards.length, most: RULESET_1.deckSize },
    onlySet: 'classic',
    starters: [DEFAULT_DECK],
    archetypes: [BEST_CLASSIC_DECK],
  },
  anything: {
    ...OPEN,
    name: 'Anything',
    description: `Any ${ANY_DECK_SIZE.least} to ${ANY_DECK_SIZE.most} cards, owned or not.`,
    size: ANY_DECK_SIZE,
    limitsCopies: false,
  },
  pool: {
    ...OPEN,
    name: 'Pool',
    description: `${deckSize} of the cards that you were dealt.`,
    limitsCopies: false,
    needsCopies: true,
  },
};

/** The formats whose games are comparable enough to share a rating. */
export function isRatedFormat(id: GameFormatId): boolean {
  return id === 'standard' || id === 'open';
}

/** A format as a site plays it. The cards that its host has banned from the queues are banned in Standard. */
export function formatOnSite(id: FormatId, banned: readonly CardId[]): Format {
  return id === 'standard' ? { ...FORMATS.standard, banned } : FORMATS[id];
}

function mostCopies({ ruleset, limitsCopies }: Format, id: CardId): number {
  return limitsCopies ? ruleset.copyLimit[ruleset.card(id).rarity] : Infinity;
}

function hasCard({ ruleset, onlySet }: Format, id: CardId): boolean {
  const card = ruleset.findCard(id);
  return card !== undefined && (onlySet ?? card.set) === card.set;
}

/** The copies that the format would let a deck use, and the player lacks. */
export function missingCopies(
  format: Format,
  cards: readonly CardId[],
  owned: Owned,
): { card: CardId; count: number }[] {
  return countCards(cards)
    .map(({ card, count }) => ({ card, count: Math.min(count, mostCopies(format, card)) - (owned.get(card) ?? 0) }))
    .filter(({ count }) => count > 0);
}

function sizeFaults({ size: { least, most } }: Format, size: number): string[] {
  const has = (bound: string, limit: number): string => `a deck has ${least === most ? '' : `${bound} `}${limit}.`;
  if (size < least) return [`Add ${counted(least - size, 'card')}: ${has('at least', least)}`];
  return size > most ? [`Remove ${counted(size - most, 'card')}: ${has('at most', most)}`] : [];
}

function cardFaults(format: Format, { card, count }: { card: CardId; count: number }): string[] {
  const [{ name }, most] = [format.ruleset.card(card), mostCopies(format, card)];
  if (format.banned.includes(card)) return [`${name} is banned from ${format.name} on this site.`];
  return count > most ? [`A deck may hold only ${most} of ${name}.`] : [];
}

/** Why the format refuses a deck, as sentences. There are none if it may be played. */
export function deckFaults(format: Format, cards: readonly CardId[], owned: Owned = new Map()): string[] {
  const known = cards.filter((id) => hasCard(format, id));
  const foreign = cards.length - known.length;
  const lacking = format.needsCopies
    ? missingCopies(format, known, owned).reduce((sum, { count }) => sum + count, 0)
    : 0;
  return [
    ...sizeFaults(format, cards.length),
    ...(foreign > 0 ? [`It holds ${counted(foreign, 'card')} that ${format.name} does not have.`] : []),
    ...countCards(known).flatMap((entry) => cardFaults(format, entry)),
    ...(lacking > 0 ? [`You lack ${counted(lacking, 'card')}.`] : []),
  ];
}
