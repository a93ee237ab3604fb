// Carries events on. Every server does all of this, and each step is judged again under the event's lock.
import { and, isNull, lte, ne, or, sql } from 'drizzle-orm';
import { matchStep, stageStep } from '@/engine/events';
import { conductBuilding } from './building';
import { awayPlayers, busyPlayers } from './busy';
import { conductDraft } from './drafting';
import { finish } from './finish';
import { stepMatch } from './matches';
import { stepStage } from './rounds';
import type { EventServices } from './services';
import { begin, starters } from './start';
import { changeEvent, readEvent, type StoredEvent } from './store';
import { events } from './tables';

/** How long after its set time an event waits for a second player. */
const PATIENCE_MS = 3_600_000;

async function startOnTime({ db, presence }: EventServices, seen: StoredEvent): Promise<void> {
  const lateMs = Date.now() - (seen.startsAt?.getTime() ?? Infinity);
  if (lateMs < (starters(seen, presence).length >= 2 ? 0 : PATIENCE_MS)) return;
  await changeEvent(db, seen.id, async (tx, event) => {
    if (event.stage !== 'open') return;
    if (starters(event, presence).length >= 2) await begin(tx, event, presence);
    else if (lateMs >= PATIENCE_MS) await finish(tx, event, 'cancelled');
  });
}

/** Says whether there may be more to do at once. */
async function conductPlay(services: EventServices, event: StoredEvent): Promise<boolean> {
  const away = awayPlayers(services.presence, event);
  if (await conductBuilding(services.db, event, away)) return true;
  if (event.stage === 'building') return false;
  const busy = await busyPlayers(services.db, event);
  for (const match of event.matches) {
    const step = matchStep(event, match, busy, away);
    if (step) await stepMatch(services, event, match, step);
  }
  // An arena pairs only those who are on the site.
  const unavailable = event.plan.system === 'arena' ? [...busy, ...away] : busy;
  const step = stageStep(event, unavailable);
  return step !== null && stepStage(services, event, step, unavailable);
}

/** Does all that is due in one event. */
export async function conductEvent(services: EventServices, id: string): Promise<void> {
  const event = await readEvent(services.db, id);
  if (event.endedAt || event.pausedAt !== null) return;
  if (event.stage === 'open') return startOnTime(services, event);
  if (event.stage === 'drafting') return conductDraft(services.db, event);
  if (await conductPlay(services, event)) await conductEvent(services, id);
}

export async function conductEvents(services: EventServices): Promise<void> {
  const begun = or(ne(events.stage, 'open'), lte(events.startsAt, sql`now()`));
  const due = await services.db
    .select({ id: events.id })
    .from(events)
    .where(and(isNull(events.endedAt), isNull(events.pausedAt), begun));
  // One event's trouble must not stall the others.
  const failures: unknown[] = [];
  for (const { id } of due) await conductEvent(services, id).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
