// What the organiser may do to the event as a whole. Each act goes in its log.
import { sql } from 'drizzle-orm';
import { EVENT_LIMITS } from '@/engine/events';
import type { Database, Transaction } from '../../platform/db';
import { Refusal } from '../../platform/refusal';
import { SITE_NOW } from '../../platform/site-clock';
import { conductEvent } from './conduct';
import { finish } from './finish';
import type { EventServices } from './services';
import { begin, starters } from './start';
import { type Change, changeEvent, type EventRow, logAct, updateEvent } from './store';
import { events } from './tables';

/** An organiser, and one of their events. */
export interface Organising {
  accountId: string;
  id: string;
}

export function asOrganiser<T>(db: Database, { accountId, id }: Organising, change: Change<T>): Promise<T> {
  return changeEvent(db, id, (tx, event) => {
    if (event.organiserId !== accountId) throw new Refusal('FORBIDDEN', 'Only the organiser can do that.');
    return change(tx, event);
  });
}

export function refuseIfOver({ endedAt }: EventRow): void {
  if (endedAt) throw new Refusal('CONFLICT', 'This event is over.');
}

export async function startEvent(services: EventServices, who: Organising): Promise<void> {
  await asOrganiser(services.db, who, async (tx, event) => {
    refuseIfOver(event);
    if (event.stage !== 'open') return;
    if (starters(event, services.presence).length < 2) {
      throw new Refusal('PRECONDITION_FAILED', `An event needs two players${event.checkIn ? ' who are here' : ''}.`);
    }
    await begin(tx, event, services.presence);
  });
  await conductEvent(services, who.id);
}

export async function switchPause(tx: Transaction, { id, pausedAt }: EventRow, paused: boolean): Promise<void> {
  if (paused === (pausedAt !== null)) return;
  const pausedMs = sql`${events.pausedMs} + ${SITE_NOW} - ${events.pausedAt}`;
  await updateEvent(tx, id, paused ? { pausedAt: SITE_NOW } : { pausedAt: null, pausedMs });
  await logAct(tx, id, { kind: paused ? 'paused' : 'resumed' });
}

/** Stops the event's clocks, and starts no game. Games that have begun go on. */
export function pauseEvent(db: Database, who: Organising, paused: boolean): Promise<void> {
  return asOrganiser(db, who, async (tx, event) => {
    refuseIfOver(event);
    if (event.stage === 'open') throw new Refusal('CONFLICT', 'This event has not started.');
    await switchPause(tx, event, paused);
  });
}

export function addTime(db: Database, who: Organising, minutes: number): Promise<void> {
  return asOrganiser(db, who, async (tx, { id, stage, endsAt, now }) => {
    if (stage !== 'building' && stage !== 'playing' && stage !== 'break') {
      throw new Refusal('CONFLICT', 'Time can be added to building, to a round or to a break.');
    }
    const later = Math.max(now, endsAt) + minutes * 60_000;
    if (later - now > EVENT_LIMITS.minutes * 60_000) {
      throw new Refusal('BAD_REQUEST', `The clock holds at most ${EVENT_LIMITS.minutes} minutes.`);
    }
    await updateEvent(tx, id, { endsAt: later });
    await logAct(tx, id, { kind: 'time-added', minutes });
  });
}

export function openLists(db: Database, who: Organising): Promise<void> {
  return asOrganiser(db, who, async (tx, { id, listsOpen }) => {
    if (listsOpen) return;
    await updateEvent(tx, id, { listsOpen: true });
    await logAct(tx, id, { kind: 'lists-opened' });
  });
}

/** Ending keeps the standings as they are, and cancelling voids them. */
export function closeEvent(db: Database, who: Organising, how: 'ended' | 'cancelled'): Promise<void> {
  return asOrganiser(db, who, async (tx, event) => {
    refuseIfOver(event);
    await finish(tx, event, how);
  });
}

/** For the staff, who can cancel anyone's event. */
export function callOffEvent(db: Database, id: string): Promise<void> {
  return changeEvent(db, id, async (tx, event) => {
    refuseIfOver(event);
    await finish(tx, event, 'called-off');
  });
}
