import { isDeepStrictEqual } from 'node:util';
import { currentRound, type PlayerNumber, playersOf, type StageStep, stageStep } from '@/engine/events';
import type { Transaction } from '../../platform/db';
import { finish } from './finish';
import { tell } from './notices';
import type { EventServices } from './services';
import { announce, changeEvent, type StoredEvent, updateEvent } from './store';
import { eventMatches } from './tables';

/**
 * Whether pairings that were worked out from `seen` still hold. Someone who has left since forfeits, as they would
 * have a moment later, so nobody can hold a round up by coming and going.
 */
function stillHolds(seen: StoredEvent, event: StoredEvent): boolean {
  if (event.stage !== seen.stage || event.pausedAt !== null) return false;
  if (event.plan.system === 'arena') return currentRound(event) === currentRound(seen);
  return isDeepStrictEqual(event.matches, seen.matches);
}

/** The matching runs before the transaction, as the embedded database would keep everyone waiting for it. */
async function pair({ db, pairer }: EventServices, seen: StoredEvent, busy: PlayerNumber[]): Promise<boolean> {
  const pairings = await pairer.pair(seen, busy);
  if (pairings.length === 0 && seen.stage === 'playing') return false;
  await changeEvent(db, seen.id, async (tx, event) => {
    if (!stillHolds(seen, event)) return;
    const { id: eventId, now, plan, entries } = event;
    if (event.stage === 'break')
      await updateEvent(tx, eventId, { stage: 'playing', endsAt: now + plan.minutes * 60_000 });
    if (pairings.length === 0) return;
    await tx.insert(eventMatches).values(
      pairings.map(({ players: [first, second], ...place }) => {
        const verdict = second === null ? ({ outcome: 'first', by: 'bye' } as const) : null;
        return { ...place, eventId, first, second, verdict, since: now };
      }),
    );
    announce(tx, eventId);
    const wanted = pairings.filter(({ players }) => players[1] !== null).flatMap(playersOf);
    const elsewhere = entries.filter(({ player, ready }) => ready && wanted.includes(player) && busy.includes(player));
    await tell(tx, event, elsewhere, 'event-waiting');
  });
  return true;
}

async function endRound(tx: Transaction, event: StoredEvent): Promise<void> {
  const { id, stage, now, plan, pausedAt } = event;
  const due = (stage === 'playing' || stage === 'break') && pausedAt === null ? stageStep(event, []) : null;
  if (due === 'break') await updateEvent(tx, id, { stage: 'break', endsAt: now + plan.breakSeconds * 1000 });
  if (due === 'finish') await finish(tx, event, 'finished');
}

/** `step` is what was due when the event was `seen`. Says whether there may be more to do. */
export async function stepStage(
  services: EventServices,
  seen: StoredEvent,
  step: StageStep,
  busy: PlayerNumber[],
): Promise<boolean> {
  if (step === 'pair') return pair(services, seen, busy);
  await changeEvent(services.db, seen.id, endRound);
  return true;
}
