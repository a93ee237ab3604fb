import { and, arrayContains, desc, eq, lt, not, or, type SQL } from 'drizzle-orm';
import { type CardId, CURRENT_RULESET, type School, usualSorcerer } from '@/engine';
import { BUILT_IN_DECKS, craftingCost, FORMATS, missingCopies } from '@/engine/collection';
import { accounts, blockedEitherWay } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { collectionOf } from '../cards';
import { type DeckRecord, deckRecords } from '../statistics';
import { publishedDecks } from './tables';

const PAGE = 24;
/** What a player can afford is worked out here and not in SQL, so one page looks at no more decks than this. */
const MOST_LOOKED_AT = 240;

export interface ListedDeck {
  /** These two are null for a built-in deck. */
  id: number | null;
  author: string | null;
  name: string;
  code: string;
  cards: readonly CardId[];
  sorcerer: School;
  record: DeckRecord | null;
}
type List = Omit<ListedDeck, 'record'>;

const BUILT_IN = [...BUILT_IN_DECKS].map(([code, { name, cards }]): List => ({
  id: null,
  author: null,
  name,
  code,
  cards,
  sorcerer: usualSorcerer(CURRENT_RULESET, cards),
}));

const SHOWN = and(eq(accounts.status, 'active'), not(accounts.privateHistory));

/** Newest first. The decks of a banned or private author are hidden from others, and so are those across a block. */
function published(db: Queries, readerId: string | undefined, where: SQL | undefined): Promise<List[]> {
  const { id, name, code, cards, sorcerer, authorId } = publishedDecks;
  return db
    .select({ id, author: accounts.name, name, code, cards, sorcerer })
    .from(publishedDecks)
    .innerJoin(accounts, eq(accounts.id, authorId))
    .where(
      and(where, readerId ? or(eq(authorId, readerId), and(SHOWN, not(blockedEitherWay(authorId, readerId)))) : SHOWN),
    )
    .orderBy(desc(id))
    .limit(MOST_LOOKED_AT);
}

async function withRecords(db: Queries, lists: List[]): Promise<ListedDeck[]> {
  const recordOf = await deckRecords(
    db,
    lists.map(({ code }) => code),
  );
  return lists.map((list) => ({ ...list, record: recordOf(list.code) }));
}

function signedIn(readerId: string | undefined): string {
  if (!readerId) throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in to see what is yours, or within your means.');
  return readerId;
}

async function withinMeans(db: Queries, readerId: string): Promise<(list: List) => boolean> {
  const { cards, dust } = await collectionOf(db, readerId);
  const owned = new Map(cards.map(({ id, count }) => [id, count]));
  return (list) => craftingCost(missingCopies(FORMATS.standard, list.cards, owned)) <= dust;
}

export interface DeckQuery {
  school?: School;
  card?: CardId;
  affordable?: boolean;
  mine?: boolean;
  cursor?: number | null;
}

/** The first page begins with the built-in decks. */
export async function browseDecks(
  db: Queries,
  readerId: string | undefined,
  { school, card, affordable, mine, cursor }: DeckQuery,
): Promise<{ decks: ListedDeck[]; nextCursor: number | null }> {
  const affords = affordable ? await withinMeans(db, signedIn(readerId)) : () => true;
  const fits = (list: List): boolean =>
    list.sorcerer === (school ?? list.sorcerer) && (!card || list.cards.includes(card)) && affords(list);
  const seen = await published(
    db,
    readerId,
    and(
      school && eq(publishedDecks.sorcerer, school),
      card ? arrayContains(publishedDecks.cards, [card]) : undefined,
      mine ? eq(publishedDecks.authorId, signedIn(readerId)) : undefined,
      cursor ? lt(publishedDecks.id, cursor) : undefined,
    ),
  );
  const fitting = seen.filter(fits);
  const page = fitting.slice(0, PAGE);
  const last = fitting.length > PAGE ? page.at(-1) : seen[MOST_LOOKED_AT - 1];
  return {
    decks: await withRecords(db, [...(cursor || mine ? [] : BUILT_IN.filter(fits)), ...page]),
    nextCursor: last?.id ?? null,
  };
}

/** The built-in deck with this code, and its publications. Any other list has no record. */
export async function decksWithCode(db: Queries, readerId: string | undefined, code: string): Promise<ListedDeck[]> {
  return withRecords(db, [
    ...BUILT_IN.filter((list) => list.code === code),
    ...(await published(db, readerId, eq(publishedDecks.code, code))),
  ]);
}

/** For a report. Refuses one that has been withdrawn. */
export async function publishedDeck(db: Queries, id: number): Promise<{ authorId: string; name: string }> {
  const [deck] = await db
    .select({ authorId: publishedDecks.authorId, name: publishedDecks.name })
    .from(publishedDecks)
    .innerJoin(accounts, and(eq(accounts.id, publishedDecks.authorId), SHOWN))
    .where(eq(publishedDecks.id, id));
  if (!deck) throw new Refusal('NOT_FOUND', 'no-such-deck', 'That deck is no longer published.');
  return deck;
}
