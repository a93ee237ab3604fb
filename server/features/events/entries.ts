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
import { returnToDraft } from './drafting';
import { answerInvitation } from './invitations';
import {
  announce,
  changeEvent,
  type Entry,
  entryOf,
  logAct,
  rulesetOfEvent,
  type StoredEvent,
  updateEntry,
} from './store';
import { eventEntries } from './tables';

/** Less than the time that their first match will wait for them. */
const LATE_BUILD_MS = GRACE_MS - 60_000;

type Deck = Pick<typeof eventEntries.$inferInsert, 'deckId' | 'deckName' | 'deck'>;
type Cards = Deck & Pick<typeof eventEntries.$inferInsert, 'ready' | 'pool' | 'buildBy'>;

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
): Promise<Deck> {
  if (format === 'pool') throw new Refusal('BAD_REQUEST', 'This event deals its own cards.');
  const { name, copies } = await deckForPlay(tx, accountId, deckId, format);
  return { deckId, deckName: name, deck: copiesWith(set, copies, made) };
}

/** For an invited player who brings no deck. */
export function readyMadeDeck({ format }: StoredEvent): Deck {
  const [{ name, cards }] = FORMATS[format].starters;
  return { deckId: null, deckName: name, deck: plainCopies(cards) };
}

/** In sealed or a draft. Pools are dealt at the start, or on coming late. */
function unbuilt(event: StoredEvent): Cards {
  const { plan, stage, now } = event;
  const nothing = { deckName: FORMATS.pool.name, deck: [], ready: false };
  if (stage === 'open') return nothing;
  const deal = plan.decks === 'sealed' ? sealedPool : draftedPool;
  const buildBy = now + Math.min(LATE_BUILD_MS, plan.buildMinutes * 60_000);
  return { ...nothing, pool: deal(rulesetOfEvent(event), secureRandom), buildBy };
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

async function addEntry(tx: Transaction, event: StoredEvent, accountId: string, cards: Cards): Promise<void> {
  const player = 1 + Math.max(0, ...event.entries.map((each) => each.player));
  await tx.insert(eventEntries).values({ eventId: event.id, player, accountId, lot: secureRandom(), ...cards });
  announce(tx, event.id);
  if (event.stage !== 'open') await logAct(tx, event.id, { kind: 'came-late', player });
}

/** A list is locked at the start. */
export function mayChangeDeck({ plan, stage }: StoredEvent): boolean {
  return plan.decks === 'brought' && stage === 'open';
}

async function enterAgain(tx: Transaction, event: StoredEvent, entry: Entry, brought?: Brought): Promise<void> {
  const { id, stage } = event;
  const { player, accountId, status, agreed } = entry;
  if (brought && mayChangeDeck(event)) await updateEntry(tx, id, player, await ownDeck(tx, event, accountId, brought));
  if (!agreed) await updateEntry(tx, id, player, { agreed: true });
  if (stage === 'drafting') await returnToDraft(tx, event, player);
  if (status === 'in') return;
  await updateEntry(tx, id, player, { status: 'in' });
  if (stage !== 'open') await logAct(tx, id, { kind: 'came-back', player });
}

/** Enters, accepts an invitation, comes back, or changes the deck. Doing it twice is harmless. */
export function joinEvent(db: Database, accountId: string, id: string, brought: Brought | undefined): Promise<void> {
  return db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await changeEvent(outer, id, async (tx, event) => {
      const entry = entryOf(event, accountId);
      if (entry?.status === 'removed') throw new Refusal('FORBIDDEN', 'The organiser has dropped you from this event.');
      if (entry?.status !== 'in' || isOver(event.stage)) await refuseUnlessWelcome(tx, event, accountId);
      const invited = await answerInvitation(tx, id, accountId, true);
      if (entry) return enterAgain(tx, event, entry, brought);
      if (event.plan.decks !== 'brought') return addEntry(tx, event, accountId, unbuilt(event));
      if (!brought && !invited) throw new Refusal('BAD_REQUEST', 'Choose a deck to enter with.');
      const deck = brought ? await ownDeck(tx, event, accountId, brought) : readyMadeDeck(event);
      await addEntry(tx, event, accountId, { ...deck, ready: true });
    });
  });
}

/**
 * Leaves, or declines an invitation. A match that the player is in is forfeited. After the start their entry stays,
 * so coming back deals no new pool.
 */
export function leaveEvent(db: Database, accountId: string, id: string): Promise<void> {
  return changeEvent(db, id, async (tx, event) => {
    if (isOver(event.stage)) return;
    await answerInvitation(tx, id, accountId, false);
    const entry = entryOf(event, accountId);
    if (entry?.status !== 'in') return;
    await updateEntry(tx, id, entry.player, { status: 'left' });
    if (event.stage !== 'open') await logAct(tx, id, { kind: 'left', player: entry.player });
  });
}
