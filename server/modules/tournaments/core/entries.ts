// Joining and leaving a tournament.
import { type CardId, plainCopies } from '@/engine';
import { FORMATS } from '@/engine/collection';
import { draftedPool, sealedPool } from '@/engine/limited';
import { activePlayers, TOURNAMENT_LIMITS, GRACE_MS, isOver, takesEntries } from '@/engine/tournaments';
import { isBlocked, lockActiveAccounts, refuseIfBot, refuseIfGuest } from '@/server/modules/account';
import { deckForPlay } from '@/server/modules/collection';
import { copiesWith } from '@/server/modules/workshop';
import type { Database, Transaction } from '@/server/platform/db';
import { secureRandom } from '@/server/platform/random-id';
import { Refusal } from '@/server/platform/refusal';
import { returnToDraft } from './drafting';
import { answerInvitation } from './invitations';
import {
  hintChanged,
  changeTournament,
  type TournamentEntry,
  entryOf,
  logTournamentAct,
  rulesetOfTournament,
  type StoredTournament,
  updateEntry,
} from './store';
import { tournamentEntries } from './tables';

/** A latecomer's time to build a deck: a minute less than their first match will wait for them. */
const LATE_BUILD_MS = GRACE_MS - 60_000;

type EnteredDeck = Pick<typeof tournamentEntries.$inferInsert, 'deckId' | 'deckName' | 'deck' | 'sorcerer'>;
type Cards = EnteredDeck & Pick<typeof tournamentEntries.$inferInsert, 'ready' | 'pool' | 'buildBy'>;

/** One of a player's decks, and the cards that they add to it from the tournament's set. */
interface Brought {
  deckId: string;
  made: readonly CardId[];
}

export async function ownDeck(
  tx: Transaction,
  tournament: StoredTournament,
  accountId: string,
  { deckId, made }: Brought,
): Promise<EnteredDeck> {
  const { format, set } = tournament;
  if (format === 'pool') throw new Refusal('BAD_REQUEST', 'event-deals-cards', 'This event deals its own cards.');
  const { name, copies, sorcerer } = await deckForPlay(tx, accountId, deckId, format);
  const { findCard, version } = rulesetOfTournament(tournament);
  if (!copies.every(({ card }) => findCard(card))) {
    throw new Refusal(
      'BAD_REQUEST',
      'deck-not-ready',
      `This event began under edition ${version} of the rules, which lacks some of that deck’s cards.`,
    );
  }
  return { deckId, deckName: name, sorcerer, deck: copiesWith(set, copies, made) };
}

/** For an invited player who brings no deck. */
export function readyMadeDeck(tournament: StoredTournament): EnteredDeck {
  const { format } = tournament;
  const [{ name, cards }] = (format === 'classic' ? FORMATS.classic : rulesetOfTournament(tournament)).starters;
  return { deckId: null, deckName: name, deck: plainCopies(cards) };
}

/** A new entry's cards in sealed or a draft. Pools are dealt at the start, or to a latecomer on entering. */
function unbuilt(tournament: StoredTournament): Cards {
  const { plan, stage, now } = tournament;
  const nothing = { deckName: FORMATS.pool.name, deck: [], ready: false };
  if (stage === 'open') return nothing;
  const deal = plan.decks === 'sealed' ? sealedPool : draftedPool;
  const buildBy = now + Math.min(LATE_BUILD_MS, plan.buildMinutes * 60_000);
  return { ...nothing, pool: deal(rulesetOfTournament(tournament), secureRandom), buildBy };
}

export async function refuseUnlessWelcome(
  tx: Transaction,
  tournament: StoredTournament,
  accountId: string,
): Promise<void> {
  if (!takesEntries(tournament)) throw new Refusal('CONFLICT', 'entries-closed', 'It is too late to enter this event.');
  if (activePlayers(tournament).length >= TOURNAMENT_LIMITS.players) {
    throw new Refusal('CONFLICT', 'event-full', `This event is full: it has ${TOURNAMENT_LIMITS.players} players.`, {
      most: TOURNAMENT_LIMITS.players,
    });
  }
  if (!tournament.bots) await refuseIfBot(tx, accountId, 'enter an event that does not admit bots');
  if (tournament.rated) await refuseIfGuest(tx, accountId, 'enter a rated event');
  if (await isBlocked(tx, tournament.organiserId, accountId)) {
    throw new Refusal('FORBIDDEN', 'blocked', 'This player and this organiser cannot be in one event.');
  }
}

async function addEntry(tx: Transaction, tournament: StoredTournament, accountId: string, cards: Cards): Promise<void> {
  const player = 1 + Math.max(0, ...tournament.entries.map((each) => each.player));
  await tx
    .insert(tournamentEntries)
    .values({ eventId: tournament.id, player, accountId, lot: secureRandom(), ...cards });
  hintChanged(tx, tournament.id);
  if (tournament.stage !== 'open') await logTournamentAct(tx, tournament.id, { kind: 'came-late', player });
}

/** A deck list is locked when the tournament starts. */
export function mayChangeDeck({ plan, stage }: StoredTournament): boolean {
  return plan.decks === 'brought' && stage === 'open';
}

async function enterAgain(
  tx: Transaction,
  tournament: StoredTournament,
  entry: TournamentEntry,
  brought?: Brought,
): Promise<void> {
  const { id, stage } = tournament;
  const { player, accountId, status, agreed } = entry;
  if (brought && mayChangeDeck(tournament))
    await updateEntry(tx, id, player, await ownDeck(tx, tournament, accountId, brought));
  if (!agreed) await updateEntry(tx, id, player, { agreed: true });
  if (stage === 'drafting') await returnToDraft(tx, tournament, player);
  if (status === 'in') return;
  await updateEntry(tx, id, player, { status: 'in' });
  if (stage !== 'open') await logTournamentAct(tx, id, { kind: 'came-back', player });
}

/** Enters, accepts an invitation, comes back, or changes the deck. Doing it twice is harmless. */
export function joinTournament(
  db: Database,
  accountId: string,
  id: string,
  brought: Brought | undefined,
): Promise<void> {
  return db.transaction(async (outer) => {
    await lockActiveAccounts(outer, [accountId]);
    await changeTournament(outer, id, async (tx, tournament) => {
      const entry = entryOf(tournament, accountId);
      if (entry?.status === 'removed')
        throw new Refusal('FORBIDDEN', 'dropped', 'The organiser has dropped you from this event.');
      if (entry?.status !== 'in' || isOver(tournament.stage)) await refuseUnlessWelcome(tx, tournament, accountId);
      const invited = await answerInvitation(tx, id, accountId, true);
      if (entry) return enterAgain(tx, tournament, entry, brought);
      if (tournament.plan.decks !== 'brought') return addEntry(tx, tournament, accountId, unbuilt(tournament));
      if (!brought && !invited) throw new Refusal('BAD_REQUEST', 'deck-needed', 'Choose a deck to enter with.');
      const deck = brought ? await ownDeck(tx, tournament, accountId, brought) : readyMadeDeck(tournament);
      await addEntry(tx, tournament, accountId, { ...deck, ready: true });
    });
  });
}

/**
 * Leaves, or declines an invitation. A match that the player is in is forfeited. After the start their entry stays,
 * so coming back deals no new pool.
 */
export function leaveTournament(db: Database, accountId: string, id: string): Promise<void> {
  return changeTournament(db, id, async (tx, tournament) => {
    if (isOver(tournament.stage)) return;
    await answerInvitation(tx, id, accountId, false);
    const entry = entryOf(tournament, accountId);
    if (entry?.status !== 'in') return;
    await updateEntry(tx, id, entry.player, { status: 'left' });
    if (tournament.stage !== 'open') await logTournamentAct(tx, id, { kind: 'left', player: entry.player });
  });
}
