import { isDeepStrictEqual } from 'node:util';
import { currentRound, type PlayerNumber, playersOf, type StageStep, stageStep } from '@/engine/tournaments';
import type { Transaction } from '@/server/platform/db';
import { finish } from './finish';
import { tell } from './notices';
import type { TournamentServices } from './services';
import { hintChanged, changeTournament, type StoredTournament, updateTournament } from './store';
import { tournamentMatches } from './tables';

/**
 * Whether pairings that were worked out from `seen` still hold. Someone who has left since forfeits, as they would
 * have a moment later, so nobody can hold a round up by coming and going.
 */
function stillHolds(seen: StoredTournament, tournament: StoredTournament): boolean {
  if (tournament.stage !== seen.stage || tournament.pausedAt !== null) return false;
  if (tournament.plan.system === 'arena') return currentRound(tournament) === currentRound(seen);
  return isDeepStrictEqual(tournament.matches, seen.matches);
}

/** The matching runs before the transaction, as the embedded database would keep everyone waiting for it. */
async function pair(
  { db, pairer }: TournamentServices,
  seen: StoredTournament,
  busy: PlayerNumber[],
): Promise<boolean> {
  const pairings = await pairer.pair(seen, busy);
  if (pairings.length === 0 && seen.stage === 'playing') return false;
  await changeTournament(db, seen.id, async (tx, tournament) => {
    if (!stillHolds(seen, tournament)) return;
    const { id: eventId, now, plan, entries } = tournament;
    if (tournament.stage === 'break')
      await updateTournament(tx, eventId, { stage: 'playing', endsAt: now + plan.minutes * 60_000 });
    if (pairings.length === 0) return;
    await tx.insert(tournamentMatches).values(
      pairings.map(({ players: [first, second], ...place }) => {
        const verdict = second === null ? ({ outcome: 'first', by: 'bye' } as const) : null;
        return { ...place, eventId, first, second, verdict, since: now };
      }),
    );
    hintChanged(tx, eventId);
    const wanted = pairings.filter(({ players }) => players[1] !== null).flatMap(playersOf);
    const elsewhere = entries.filter(({ player, ready }) => ready && wanted.includes(player) && busy.includes(player));
    await tell(tx, tournament, elsewhere, 'event-waiting');
  });
  return true;
}

async function endRound(tx: Transaction, tournament: StoredTournament): Promise<void> {
  const { id, stage, now, plan, pausedAt } = tournament;
  const due = (stage === 'playing' || stage === 'break') && pausedAt === null ? stageStep(tournament, []) : null;
  if (due === 'break') await updateTournament(tx, id, { stage: 'break', endsAt: now + plan.breakSeconds * 1000 });
  if (due === 'finish') await finish(tx, tournament, 'finished');
}

/** Carries out `step`, which was worked out from the unlocked read `seen`. Says whether there may be more to do. */
export async function stepStage(
  services: TournamentServices,
  seen: StoredTournament,
  step: StageStep,
  busy: PlayerNumber[],
): Promise<boolean> {
  if (step === 'pair') return pair(services, seen, busy);
  await changeTournament(services.db, seen.id, endRound);
  return true;
}
