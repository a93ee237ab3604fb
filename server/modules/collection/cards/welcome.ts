import { and, eq, lt, ne, not } from 'drizzle-orm';
import { type CardId, CURRENT_RULESET, type Recipe, rulesetOf } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import { accounts, lockAccounts } from '@/server/modules/account';
import type { Queries, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { post, purseOf } from './ledger';
import { mintBound } from './mint';
import { copies, purses } from './tables';

const { starters, version } = CURRENT_RULESET;

/** A guest's stays empty until they sign up. */
export async function openPurse(tx: Transaction, accountId: string): Promise<void> {
  const set = { starterVersion: version };
  await tx
    .insert(purses)
    .values({ accountId, ...set })
    .onConflictDoUpdate({ target: purses.accountId, set });
}

/** Gives a new account its starter copies, and its welcome packs and dust, and returns the starter deck. */
export async function welcome(tx: Transaction, accountId: string, starterId = starters[0].id): Promise<Recipe> {
  const starter = starters.find(({ id }) => id === starterId);
  if (!starter) throw new Refusal('BAD_REQUEST', 'no-such-starter', 'There is no such starter deck.');
  await openPurse(tx, accountId);
  const gained = await mintBound(tx, accountId, 'starter', starter.cards);
  const { welcomePacks: boundPacks, welcomeDust: boundDust } = ECONOMY;
  await post(tx, { accountId, kind: 'welcome', requestId: 'welcome' }, { gained, boundPacks, boundDust });
  return starter;
}

/** A bot account gets an empty purse and no copies. It has every starter deck, since it may play any card. */
export async function welcomeBot(tx: Transaction, accountId: string): Promise<readonly Recipe[]> {
  await openPurse(tx, accountId);
  return starters;
}

/** Those whose starter deck is from older rules. A ban may be lifted, so banned accounts count. */
export async function accountsOwedStarter(db: Queries): Promise<string[]> {
  const rows = await db
    .select({ id: accounts.id })
    .from(purses)
    .innerJoin(accounts, eq(accounts.id, purses.accountId))
    .where(
      and(lt(purses.starterVersion, version), ne(accounts.status, 'deleted'), not(accounts.bot), not(accounts.guest)),
    );
  return rows.map(({ id }) => id);
}

function lacking(wanted: readonly CardId[], held: readonly CardId[]): CardId[] {
  const copiesIn = (cards: readonly CardId[], card: CardId): number => cards.filter((each) => each === card).length;
  return wanted.filter((card, at) => copiesIn(wanted.slice(0, at), card) >= copiesIn(held, card));
}

/**
 * Tops up an account's starter copies to today's list of the deck that it chose, and returns that deck. Returns nothing
 * if that has been done.
 */
export async function renewStarter(tx: Transaction, accountId: string): Promise<Recipe | undefined> {
  const [account] = await lockAccounts(tx, [accountId]);
  const { starterVersion } = await purseOf(tx, accountId);
  if (starterVersion >= version || account?.status === 'deleted') return undefined;

  const rows = await tx
    .select({ card: copies.card })
    .from(copies)
    .where(and(eq(copies.ownerId, accountId), eq(copies.origin, 'starter')));
  const held = rows.map(({ card }) => card);
  // Which starter deck was chosen is not stored, so infer it from the starter copies, which an account cannot lose.
  const chosen = rulesetOf({ rulesVersion: starterVersion }).starters.find(({ cards }) => !lacking(cards, held).length);
  const starter = starters.find(({ id }) => id === chosen?.id) ?? starters[0];

  const gained = await mintBound(tx, accountId, 'starter', lacking(starter.cards, held));
  await post(tx, { accountId, kind: 'grant', source: 'starter', requestId: `starter ${version}` }, { gained });
  await tx.update(purses).set({ starterVersion: version }).where(eq(purses.accountId, accountId));
  return starter;
}
