// Removing players' own text from tournaments, when a moderator takes it down or its author's account is deleted.
import { eq, sql } from 'drizzle-orm';
import type { CardId } from '@/engine';
import { isMade, type MadeCard } from '@/engine/made';
import { amendNotices } from '@/server/modules/account';
import { asJson, type Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { ownDeck, readyMadeDeck } from './entries';
import { tell } from './notices';
import {
  changeTournament,
  entriesOf,
  logTournamentAct,
  type StoredTournament,
  updateEntry,
  updateTournament,
} from './store';
import { tournamentEntries, tournamentInvitations, tournaments } from './tables';

const NO_NAME = 'An event';

/** Strips a card's name and flavour text. Its rules stay, because pools and decks hold the card. */
const wordless = (card: MadeCard, name: string): MadeCard => ({ ...card, name, flavour: '' });

/** The name goes from the notices that quote it too. */
export function removeTournamentName(db: Transaction, id: string): Promise<void> {
  return changeTournament(db, id, async (tx, { organiserId, entries }) => {
    await updateTournament(tx, id, { name: NO_NAME });
    const invited = await tx.select().from(tournamentInvitations).where(eq(tournamentInvitations.eventId, id));
    const readers = [organiserId, ...[...entries, ...invited].map(({ accountId }) => accountId)];
    await amendNotices(tx, readers, { eventId: id }, { name: NO_NAME });
  });
}

export function removeSetWords(db: Transaction, id: string): Promise<void> {
  return changeTournament(db, id, async (tx, { set }) => {
    const cards = set?.cards.map((card, index) => wordless(card, `Made card ${index + 1}`));
    await updateTournament(tx, id, { set: cards ? { name: 'A set', cards } : null, setAuthorId: null });
  });
}

/** Those who had chosen the card get their own deck's cards back, or a ready-made deck if theirs no longer fits. */
async function mendDecks(tx: Transaction, tournament: StoredTournament, cardId: CardId): Promise<void> {
  const rows = await tx.select().from(tournamentEntries).where(entriesOf(tournament.id));
  const holders = rows.filter(({ deck }) => deck.some(({ card }) => card === cardId));
  for (const { player, accountId, deckId, deck } of holders) {
    const made = deck.map(({ card }) => card).filter((card) => isMade(card) && card !== cardId);
    let mended = readyMadeDeck(tournament);
    try {
      if (deckId) mended = await ownDeck(tx, tournament, accountId, { deckId, made });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    await updateEntry(tx, tournament.id, player, mended);
  }
  await tell(tx, tournament, holders, 'event-deck-changed');
}

/** The card leaves a tournament that has not begun. In any other it has been dealt, and loses only its words. */
export async function removeCardFromTournaments(db: Transaction, cardId: CardId): Promise<void> {
  const bringing = await db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(sql`${tournaments.set} @> ${asJson({ cards: [{ id: cardId }] })}::jsonb`)
    .orderBy(tournaments.id);
  for (const { id } of bringing) {
    await changeTournament(db, id, async (tx, tournament) => {
      if (!tournament.set) return;
      const open = tournament.stage === 'open';
      const cards = tournament.set.cards.flatMap((card) => {
        if (card.id !== cardId) return [card];
        return open ? [] : [wordless(card, 'Removed card')];
      });
      const set = cards.length > 0 ? { ...tournament.set, cards } : null;
      await updateTournament(tx, id, { set });
      await logTournamentAct(tx, id, { kind: 'card-removed' });
      if (open) await mendDecks(tx, { ...tournament, set }, cardId);
    });
  }
}
