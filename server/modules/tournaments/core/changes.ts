import { setTimeout as sleep } from 'node:timers/promises';
import { Alarm } from '@/server/platform/alarm';
import type { Hints, Topic } from '@/server/platform/hints';

/** Something on a tournament's page has changed. */
export const TOURNAMENT_CHANGED: Topic<null> = { name: 'event' };

/** The packs of this account's draft have moved on. */
export const PACK_PASSED: Topic<null> = { name: 'pack' };

/** The pause between updates. A round's results come in bursts, and every open page reloads on each update. */
const QUIET_MS = 500;

/** Yields at once, and then whenever the tournament, or the viewer's pack in it, has changed. */
export async function* watchTournament(
  hints: Hints,
  id: string,
  accountId: string | undefined,
  signal: AbortSignal | undefined,
): AsyncGenerator<'event' | 'pack'> {
  const alarm = new Alarm(signal);
  let tournamentChanged = true;
  const stops = [
    hints.subscribe(PACK_PASSED, accountId ?? '', alarm.ring),
    hints.subscribe(TOURNAMENT_CHANGED, id, () => {
      tournamentChanged = true;
      alarm.ring();
    }),
  ];
  try {
    do {
      const change = tournamentChanged ? 'event' : 'pack';
      tournamentChanged = false;
      yield change;
      if (change === 'event') await sleep(QUIET_MS);
    } while (await alarm.rung());
  } finally {
    stops.forEach((stop) => stop());
  }
}
