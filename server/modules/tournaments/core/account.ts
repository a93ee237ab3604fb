// Withdrawing an account from its tournaments, and exporting and erasing what they keep of it.
import { and, eq, isNull, or } from 'drizzle-orm';
import type { Database, Queries, Transaction } from '@/server/platform/db';
import { leaveTournament } from './entries';
import { finish } from './finish';
import { switchPause } from './organise';
import { removeTournamentName, removeSetWords } from './removals';
import { changeTournament } from './store';
import { tournamentEntries, tournamentInvitations, tournamentPasses, tournaments } from './tables';

/** Takes the account out of its tournaments. Of those that it organises, one that has begun runs on by itself. */
export async function withdrawFromTournaments(db: Database, accountId: string): Promise<void> {
  const unfinished = isNull(tournaments.endedAt);
  const entered = await db
    .select({ id: tournaments.id })
    .from(tournamentEntries)
    .innerJoin(tournaments, eq(tournaments.id, tournamentEntries.eventId))
    .where(and(eq(tournamentEntries.accountId, accountId), unfinished))
    .orderBy(tournaments.id);
  for (const { id } of entered) await leaveTournament(db, accountId, id);

  const organised = await db
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(eq(tournaments.organiserId, accountId), unfinished));
  for (const { id } of organised) {
    await changeTournament(db, id, (tx, tournament) =>
      tournament.stage === 'open' ? finish(tx, tournament, 'cancelled') : switchPause(tx, tournament, false),
    );
  }
}

/**
 * Results stay, as other players' standings rest on them. The names of the account's decks, tournaments and cards go.
 */
export async function eraseTournaments(tx: Transaction, accountId: string): Promise<void> {
  // Set `ready`, or the job would try to finish the player's deck from the pool that is erased here.
  await tx
    .update(tournamentEntries)
    .set({ deckId: null, deckName: 'A deck', pool: [], ready: true })
    .where(eq(tournamentEntries.accountId, accountId));
  await tx.delete(tournamentInvitations).where(eq(tournamentInvitations.accountId, accountId));
  await tx.delete(tournamentPasses).where(eq(tournamentPasses.issuerId, accountId));
  const own = await tx
    .select({ id: tournaments.id, organiserId: tournaments.organiserId, setAuthorId: tournaments.setAuthorId })
    .from(tournaments)
    .where(or(eq(tournaments.organiserId, accountId), eq(tournaments.setAuthorId, accountId)))
    .orderBy(tournaments.id);
  for (const { id, organiserId, setAuthorId } of own) {
    if (organiserId === accountId) await removeTournamentName(tx, id);
    if (setAuthorId === accountId) await removeSetWords(tx, id);
  }
}

export async function exportTournaments(
  db: Queries,
  accountId: string,
): Promise<{ organised: object[]; entered: object[]; invited: object[] }> {
  const { id, name, stage, plan, format, createdAt } = tournaments;
  const { status, place, prizePacks, deckName, deck, sorcerer, pool } = tournamentEntries;
  const organised = await db
    .select({ id, name, stage, plan, format, createdAt })
    .from(tournaments)
    .where(eq(tournaments.organiserId, accountId))
    .orderBy(createdAt);
  const entered = await db
    .select({ id, name, stage, status, place, prizePacks, deckName, deck, sorcerer, pool })
    .from(tournamentEntries)
    .innerJoin(tournaments, eq(id, tournamentEntries.eventId))
    .where(eq(tournamentEntries.accountId, accountId))
    .orderBy(createdAt);
  const invited = await db
    .select({ id, name, accepted: tournamentInvitations.accepted })
    .from(tournamentInvitations)
    .innerJoin(tournaments, eq(id, tournamentInvitations.eventId))
    .where(eq(tournamentInvitations.accountId, accountId))
    .orderBy(createdAt);
  return {
    invited,
    organised: organised.map((tournament) => ({ ...tournament, createdAt: tournament.createdAt.toISOString() })),
    entered: entered.map((entry) => ({ ...entry, deck: entry.deck.map(({ card }) => card) })),
  };
}
