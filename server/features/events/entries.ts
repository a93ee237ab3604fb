// Coming and going.
import { type CardId, plainCopies } from '@/engine';
import { FORMATS } from '@/engine/collection';
import { activePlayers, EVENT_LIMITS, GRACE_MS, isOver, takesEntries } from '@/engine/events';
import { draftedPool, sealedPool } from '@/engine/limited';
import type { Database, Transaction } from '../../platform/db';
import { secureRandom } from '../../platform/random-id';
import { Refusal } from '../../platform/refusal';
import { lockActiveAccounts } from '../accounts';
import { isBlocked } from '../blocks';
import { deckForPlay } from '../decks';
import { copiesWith } from '../workshop';
import { changeEvent, type Entry, logAct, rulesetOfEvent, type StoredEvent, updateEntry } from './store';
import { eventEntries } from './tables';

/** Less than the time that their first match will wait for them. */
const LATE_BUILD_MS = GRACE_MS - 60_000;

type Cards = Pick<typeof eventEntries.$inferInsert, 'deckId' | 'deckName' | 'deck' | 'ready' | 'pool' | 'buildBy'>;

export function entryOf({ entries }: StoredEvent, accountId: string | undefined): Entry | undefined {
  return entries.find((entry) => entry.accountId === accountId);
}

/** One of a player's decks, and the cards that they add to it from the event's set. */
interface Brought {
  deckId: string;
  made: readonly CardId[];
}

export async function ownDeck(
  tx: Transaction,
  { format, set }: StoredEvent,
  accountId: string,
  { deckId, made }: Brought,
): Promise<Cards> {
  if (format === 'pool') throw new Refusal('BAD_REQUEST', 'This event deals its own cards.');
  const { name, copies } = await deckForPlay(tx, accountId, deckId, format);
  return { deckId, deckName: name, deck: copiesWith(set, copies, made), ready: true };
}

/** For a player who brings no deck: a ready-made one, or a pool. Pools are dealt at the start, or on coming late. */
export function houseCards(event: StoredEvent): Cards {
  const { plan, format, stage, now } = event;
  if (plan.decks === 'brought') {
    const [{ name, cards }] = FORMATS[format].starters;
    return { deckName: name, deck: plainCopies(cards), ready: true };
  }
  const unbuilt = { deckName: FORMATS.pool.name, deck: [], ready: false };
  if (stage === 'open') return unbuilt;
  const deal = plan.decks === 'sealed' ? sealedPool : draftedPool;
  const buildBy = now + Math.min(LATE_BUILD_MS, plan.buildMinutes * 60_000);
  return { ...unbuilt, pool: deal(rulesetOfEvent(event), secureRandom), buildBy };
}

export async function refuseUnlessWelcome(tx: Transaction, event: StoredEvent, accountId: string): Promise<void> {
  if (!takesEntries(event)) throw new Refusal('CONFLICT', 'It is too late to enter this event.');
  if (activePlayers(event).length >= EVENT_LIMITS.players) {
    throw new Refusal('CONFLICT', `This event is full: it has ${EVENT_LIMITS.players} players.`);
  }
  if (await isBlocked(tx, event.organiserId, accountId)) {
    throw new Refusal('FORBIDDEN', 'This player and this organiser cannot be in one event.');
  }
}

export async function addEntry(
  tx: Transaction,
  { id: eventId, entries }: StoredEvent,
  entry: Cards & Pick<Entry, 'accountId' | 'agreed'>,
): Promise<number> {
  const player = 1 + Math.max(0, ...entries.map((each) => each.player));
  await tx.insert(eventEntries).values({ eventId, player, lot: secureRandom(), ...entry });
  return player;
}

/** A list is locked at the start. One that the organiser lent may be swapped until it has been paired. */
export function mayChangeDeck(event: StoredEvent, { agreed, player }: Entry): boolean {
  if (event.plan.decks !== 'brought') return false;
  return event.stage === 'open' || (!agreed && !event.matches.some(({ players }) => players.includes(player)));
}

/** Enters, comes back, or changes the deck. Doing it twice is harmless. */
export function joinEvent(db: Database, accountId: string, id: string, brought: Brought | undefined): Promise<void> {
  return db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await changeEvent(outer, id, async (tx, event) => {
      const entry = entryOf(event, accountId);
      if (entry?.status === 'removed') throw new Refusal('FORBIDDEN', 'The organiser has dropped you from this event.');
      if (entry?.status !== 'in' || isOver(event.stage)) await refuseUnlessWelcome(tx, event, accountId);
      const late = event.stage !== 'open';
      if (entry) {
        const cards = brought && mayChangeDeck(event, entry) ? await ownDeck(tx, event, accountId, brought) : {};
        await updateEntry(tx, id, entry.player, { ...cards, status: 'in', agreed: true });
        if (late && entry.status !== 'in') await logAct(tx, id, { kind: 'came-back', player: entry.player });
        return;
      }
      if (event.plan.decks === 'brought' && !brought) throw new Refusal('BAD_REQUEST', 'Choose a deck to enter with.');
      const cards =
        event.plan.decks === 'brought' && brought ? await ownDeck(tx, event, accountId, brought) : houseCards(event);
      const player = await addEntry(tx, event, { ...cards, accountId, agreed: true });
      if (late) await logAct(tx, id, { kind: 'came-late', player });
    });
  });
}

/** A match that the player is in is forfeited. After the start their entry stays, so coming back deals no new pool. */
export function leaveEvent(db: Database, accountId: string, id: string): Promise<void> {
  return changeEvent(db, id, async (tx, event) => {
    const entry = entryOf(event, accountId);
    if (entry?.status !== 'in' || isOver(event.stage)) return;
    await updateEntry(tx, id, entry.player, { status: 'left' });
    if (event.stage !== 'open') await logAct(tx, id, { kind: 'left', player: entry.player });
  });
}
