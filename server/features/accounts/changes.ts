import { Alarm } from '../../platform/alarm';
import type { Hints } from '../../platform/hints';

/** Yields at once, and then whenever the account's ticket, game, challenges or trades may have changed. */
export async function* watchAccount(
  hints: Hints,
  id: string,
  signal: AbortSignal | undefined,
): AsyncGenerator<'changed'> {
  const alarm = new Alarm(signal);
  const stop = hints.subscribe('account', id, alarm.ring);
  try {
    do yield 'changed';
    while (await alarm.rung());
  } finally {
    stop();
  }
}
