import { and, eq, inArray, sql } from 'drizzle-orm';
import { ECONOMY, TRADE_LIMITS } from '@/engine/collection';
import {
  lockActiveAccounts,
  type Account,
  playerNamed,
  push,
  refuseIfBlocked,
  refuseIfBot,
  refuseIfGuest,
  refreshPages,
} from '@/server/modules/account';
import { type Database, only, type Queries, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { copies, heldCopies, type OwnedCopy, tradableCopies } from '../cards';
import { gamesUntilTrading } from '../rewards';
import { closeTrade, isOpen } from './status';
import { tradeCopies, trades } from './tables';

export interface Offer {
  requestId: string;
  to: string;
  /** The ids of the sender's copies, and of the other player's. */
  give: string[];
  get: string[];
  /** The offer that this one answers. */
  counters?: string;
}

async function refuseUnlessMayTrade(db: Queries, accountId: string, partner: Account): Promise<void> {
  const rule = `Trading opens after ${ECONOMY.gamesBeforeTrading} rewarded games against people.`;
  if (partner.id === accountId) throw new Refusal('BAD_REQUEST', 'not-yourself', 'You cannot trade with yourself.');
  for (const id of [accountId, partner.id]) await refuseIfBot(db, id, 'trade');
  await refuseIfGuest(db, partner.id, 'trade');
  const left = await gamesUntilTrading(db, accountId);
  if (left > 0)
    throw new Refusal('FORBIDDEN', 'trading-not-open', `${rule} You have ${left} to go.`, { gamesLeft: left });
  await refuseIfBlocked(db, accountId, partner.id);
  if ((await gamesUntilTrading(db, partner.id)) > 0) {
    throw new Refusal('FORBIDDEN', 'partner-cannot-trade', `${partner.name} cannot trade yet. ${rule}`, {
      name: partner.name,
    });
  }
}

/** What two players could trade with each other. */
export async function bindersOf(
  db: Queries,
  accountId: string,
  name: string,
): Promise<{ name: string; mine: OwnedCopy[]; theirs: OwnedCopy[] }> {
  const partner = await playerNamed(db, name);
  await refuseUnlessMayTrade(db, accountId, partner);
  return {
    name: partner.name,
    mine: await tradableCopies(db, accountId),
    theirs: await tradableCopies(db, partner.id),
  };
}

async function refuseUnlessTradable(tx: Transaction, ownerId: string, ids: string[]): Promise<void> {
  const held = await heldCopies(tx, ownerId, ids);
  if (held.length < ids.length)
    throw new Refusal('CONFLICT', 'copy-gone', 'One of those copies has changed hands or been dissolved.');
  if (held.some(({ bound }) => bound))
    throw new Refusal('FORBIDDEN', 'copy-bound', 'Starter and bound copies cannot be traded.');
}

async function refuseIfTooMany(tx: Transaction, fromId: string, partner: Account): Promise<void> {
  const { open, openToOnePlayer } = TRADE_LIMITS;
  const waiting = await tx
    .select({ toId: trades.toId })
    .from(trades)
    .where(and(eq(trades.fromId, fromId), isOpen));
  if (waiting.length >= open)
    throw new Refusal('FORBIDDEN', 'too-many-offers', `You can have ${open} open offers. Withdraw one first.`, {
      most: open,
    });
  if (waiting.filter(({ toId }) => toId === partner.id).length >= openToOnePlayer) {
    throw new Refusal(
      'FORBIDDEN',
      'too-many-offers-to-player',
      `You can have ${openToOnePlayer} open offers to one player. Withdraw one first.`,
      { most: openToOnePlayer },
    );
  }
}

async function closeCountered(tx: Transaction, accountId: string, id: string, partner: Account): Promise<void> {
  const { fromId, repeat } = await closeTrade(tx, accountId, id, 'countered');
  if (fromId !== partner.id)
    throw new Refusal(
      'BAD_REQUEST',
      'counter-to-wrong-player',
      'A counter-offer goes to the player who made the offer.',
    );
  if (repeat) throw new Refusal('CONFLICT', 'already-countered', 'You have answered this offer with another already.');
}

export async function makeOffer(db: Database, fromId: string, offer: Offer): Promise<{ id: string }> {
  const { requestId, give, get, counters } = offer;
  const partner = await playerNamed(db, offer.to);
  return db.transaction(async (tx) => {
    await lockActiveAccounts(tx, [fromId, partner.id]);
    const [earlier] = await tx
      .select({ id: trades.id })
      .from(trades)
      .where(and(eq(trades.fromId, fromId), eq(trades.requestId, requestId)));
    if (earlier) return earlier;

    await refuseUnlessMayTrade(tx, fromId, partner);
    await refuseUnlessTradable(tx, fromId, give);
    await refuseUnlessTradable(tx, partner.id, get);
    await refuseIfTooMany(tx, fromId, partner);
    if (counters) await closeCountered(tx, fromId, counters, partner);

    const expiresAt = sql`now() + make_interval(days => ${TRADE_LIMITS.days})`;
    const { id } = only(await tx.insert(trades).values({ fromId, toId: partner.id, requestId, expiresAt }).returning());
    const offered = await tx
      .select()
      .from(copies)
      .where(inArray(copies.id, [...give, ...get]));
    await tx.insert(tradeCopies).values(
      offered.map(({ id: copyId, arrivals }) => ({
        tradeId: id,
        copyId,
        arrivals,
        giverId: give.includes(copyId) ? fromId : partner.id,
      })),
    );
    refreshPages(tx, 'trade', fromId, partner.id);
    await push(tx, [partner.id], { fromId, text: 'offers you a trade.', href: '/trades' });
    return { id };
  });
}
