import type { Database } from '../../platform/db';
import { callOffEvent, eventById } from '../events';
import { refuseUnlessAbove } from './acts';
import { logAct } from './log';

/** Cancels another player's event. */
export function callOff(db: Database, actorId: string, eventId: string): Promise<void> {
  return db.transaction(async (tx) => {
    const { organiserId } = await eventById(tx, eventId);
    await refuseUnlessAbove(tx, actorId, organiserId);
    await callOffEvent(tx, eventId);
    await logAct(tx, actorId, 'call-off', { subjectId: organiserId, detail: `event ${eventId}` });
  });
}
