// What the organiser may do to the tournament as a whole. Each act goes in its log.
import { sql } from 'drizzle-orm';
import { TOURNAMENT_LIMITS } from '@/engine/tournaments';
import type { Database, Transaction } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import { SITE_NOW } from '@/server/platform/site-clock';
import { advanceTournament } from './advance';
import { finish } from './finish';
import type { TournamentServices } from './services';
import { begin, starters } from './start';
import {
  type TournamentChange,
  changeTournament,
  type TournamentRow,
  logTournamentAct,
  updateTournament,
} from './store';
import { tournaments } from './tables';

/** An organiser, and one of their tournaments. */
export interface Organising {
  accountId: string;
  id: string;
}

export function asOrganiser<T>(db: Database, { accountId, id }: Organising, change: TournamentChange<T>): Promise<T> {
  return changeTournament(db, id, (tx, tournament) => {
    if (tournament.organiserId !== accountId)
      throw new Refusal('FORBIDDEN', 'not-organiser', 'Only the organiser can do that.');
    return change(tx, tournament);
  });
}

export function refuseIfOver({ endedAt }: TournamentRow): void {
  if (endedAt) throw new Refusal('CONFLICT', 'event-over', 'This event is over.');
}

export async function startTournament(services: TournamentServices, who: Organising): Promise<void> {
  await asOrganiser(services.db, who, async (tx, tournament) => {
    refuseIfOver(tournament);
    if (tournament.stage !== 'open') return;
    if (starters(tournament, services.presence).length < 2) {
      throw new Refusal(
        'PRECONDITION_FAILED',
        'too-few-players',
        `An event needs two players${tournament.checkIn ? ' who are here' : ''}.`,
      );
    }
    await begin(tx, tournament, services.presence);
  });
  await advanceTournament(services, who.id);
}

export async function switchPause(tx: Transaction, { id, pausedAt }: TournamentRow, paused: boolean): Promise<void> {
  if (paused === (pausedAt !== null)) return;
  const pausedMs = sql`${tournaments.pausedMs} + ${SITE_NOW} - ${tournaments.pausedAt}`;
  await updateTournament(tx, id, paused ? { pausedAt: SITE_NOW } : { pausedAt: null, pausedMs });
  await logTournamentAct(tx, id, { kind: paused ? 'paused' : 'resumed' });
}

/** Stops the tournament's clocks, and starts no game. Games that have begun go on. */
export function pauseTournament(db: Database, who: Organising, paused: boolean): Promise<void> {
  return asOrganiser(db, who, async (tx, tournament) => {
    refuseIfOver(tournament);
    if (tournament.stage === 'open') throw new Refusal('CONFLICT', 'event-not-started', 'This event has not started.');
    await switchPause(tx, tournament, paused);
  });
}

export function addTime(db: Database, who: Organising, minutes: number): Promise<void> {
  return asOrganiser(db, who, async (tx, { id, stage, endsAt, now }) => {
    if (stage !== 'building' && stage !== 'playing' && stage !== 'break') {
      throw new Refusal('CONFLICT', 'no-clock-running', 'Time can be added to building, to a round or to a break.');
    }
    const later = Math.max(now, endsAt) + minutes * 60_000;
    if (later - now > TOURNAMENT_LIMITS.minutes * 60_000) {
      throw new Refusal(
        'BAD_REQUEST',
        'too-much-time',
        `The clock holds at most ${TOURNAMENT_LIMITS.minutes} minutes.`,
        { minutes: TOURNAMENT_LIMITS.minutes },
      );
    }
    await updateTournament(tx, id, { endsAt: later });
    await logTournamentAct(tx, id, { kind: 'time-added', minutes });
  });
}

export function openLists(db: Database, who: Organising): Promise<void> {
  return asOrganiser(db, who, async (tx, { id, listsOpen }) => {
    if (listsOpen) return;
    await updateTournament(tx, id, { listsOpen: true });
    await logTournamentAct(tx, id, { kind: 'lists-opened' });
  });
}

/** Ending keeps the standings as they are, and cancelling voids them. */
export function closeTournament(db: Database, who: Organising, how: 'ended' | 'cancelled'): Promise<void> {
  return asOrganiser(db, who, async (tx, tournament) => {
    refuseIfOver(tournament);
    await finish(tx, tournament, how);
  });
}

/** For the staff, who can cancel anyone's tournament. */
export function callOffTournament(db: Database, id: string): Promise<void> {
  return changeTournament(db, id, async (tx, tournament) => {
    refuseIfOver(tournament);
    await finish(tx, tournament, 'called-off');
  });
}
