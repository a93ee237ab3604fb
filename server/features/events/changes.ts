import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm } from '../../platform/alarm';
import type { Hints, Topic } from '../../platform/hints';

/** Something on an event's page has changed. */
export const EVENT_CHANGED: Topic<null> = { name: 'event' };

/** The packs of this account's draft have moved on. */
export const PACK_PASSED: Topic<null> = { name: 'pack' };

/** A round's results come in bursts, and every page in the room loads the event again for each word of a change. */
const QUIET_MS = 500;

/** Yields at once, and then whenever the event, or the viewer's pack in it, has changed. */
export async function* watchEvent(
  hints: Hints,
  id: string,
  accountId: string | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<'event' | 'pack'> {
  const alarm = new Alarm(signal);
  let eventChanged = true;
  const stops = [
    hints.subscribe(PACK_PASSED, accountId ?? '', alarm.ring),
    hints.subscribe(EVENT_CHANGED, id, () => {
      eventChanged = true;
      alarm.ring();
    }),
  ];
  try {
    do {
      const change = eventChanged ? 'event' : 'pack';
      eventChanged = false;
      yield change;
      if (change === 'event') await sleep(QUIET_MS);
    } while (await alarm.rung());
  } finally {
    stops.forEach((stop) => stop());
  }
}
