import { eq, sql } from 'drizzle-orm';
import { type PlacedStanding, PODIUM, standingsOf } from '@/engine/tournaments';
import { award, notify } from '@/server/modules/account';
import { asJson, type Transaction } from '@/server/platform/db';
import { tell } from './notices';
import { entriesOf, logTournamentAct, readTournament, type StoredTournament, updateTournament } from './store';
import { tournamentEntries, tournamentPasses, tournamentPods } from './tables';

const FINISHERS_FOR_ORGANISER = 4;

/** Stores the final standings as places, for trophies and prizes, and awards those who stayed to the end. */
async function storePlaces(
  tx: Transaction,
  { id, organiserId, entries, bots }: StoredTournament,
  standings: readonly PlacedStanding[],
): Promise<void> {
  const places = Object.fromEntries(standings.map(({ player, place }) => [player, place]));
  await tx
    .update(tournamentEntries)
    .set({ place: sql`(${asJson(places)} ->> ${tournamentEntries.player}::text)::integer` })
    .where(entriesOf(id));
  // Anyone could fill such an event with bots of their own.
  if (bots) return;
  const finishers = entries.filter(({ player, status }) => status === 'in' && places[player]);
  const ids = finishers.map(({ accountId }) => accountId);
  await award(tx, ids, ['event-player']);
  if (ids.length >= FINISHERS_FOR_ORGANISER) await award(tx, [organiserId], ['organiser']);
}

/** Works out a finished tournament's places again, and tells those for whom the podium has changed. */
export async function revisePlaces(tx: Transaction, id: string): Promise<void> {
  const tournament = await readTournament(tx, id);
  const standings = standingsOf(tournament);
  await storePlaces(tx, tournament, standings);
  for (const { player, accountId, place: before } of tournament.entries) {
    const place = standings.find((standing) => standing.player === player)?.place ?? null;
    if (place !== before && Math.min(place ?? Infinity, before ?? Infinity) <= PODIUM) {
      await notify(tx, [accountId], { kind: 'event-placed', eventId: id, name: tournament.name, place });
    }
  }
}

/** A tournament in which nobody has earned a place counts as cancelled. Live games are played out. */
export async function finish(
  tx: Transaction,
  tournament: StoredTournament,
  how: 'finished' | 'ended' | 'cancelled' | 'called-off',
): Promise<void> {
  const { id, entries, matches } = tournament;
  const standings = standingsOf({ ...tournament, stage: 'finished' });
  const decided = matches.some(({ verdict }) => verdict && verdict.by !== 'bye');
  const stands = (how === 'finished' || how === 'ended') && decided && standings.some(({ place }) => place !== null);
  await updateTournament(tx, id, { stage: stands ? 'finished' : 'cancelled', endedAt: new Date(), pausedAt: null });
  await tx.delete(tournamentPods).where(eq(tournamentPods.eventId, id));
  await tx.delete(tournamentPasses).where(eq(tournamentPasses.eventId, id));
  if (stands) await storePlaces(tx, tournament, standings);
  await logTournamentAct(tx, id, { kind: stands || how === 'called-off' ? how : 'cancelled' });
  const atTables = matches.flatMap(({ players, games }) => (games.some(({ outcome }) => !outcome) ? players : []));
  await tell(
    tx,
    tournament,
    entries.filter(({ player }) => atTables.includes(player)),
    'event-cut-short',
  );
  const told = new Set(entries.filter(({ status }) => status === 'in').map(({ accountId }) => accountId));
  if (how === 'called-off') told.add(tournament.organiserId);
  await notify(tx, [...told], {
    kind: stands ? 'event-finished' : 'event-cancelled',
    eventId: id,
    name: tournament.name,
  });
}
