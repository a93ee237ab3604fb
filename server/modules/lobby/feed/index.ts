// One feed for a program: its challenges, its games and its turns. It is a long poll, which any language can read.
import { countsAsHere, endedAmong, onAccountChange, onSessionEnd, type SignedIn } from '@/server/modules/account';
import type { Game } from '@/server/modules/game';
import type { Services } from '@/server/modules/module';
import { Alarm } from '@/server/platform/alarm';
import { Refusal } from '@/server/platform/refusal';
import { cursorOf, type Told } from './cursor';
import { beginning, type FeedEvent, look } from './look';

export { feedCursor } from './cursor';

/** Under the half minute for which a call counts as being here, and the minute for which proxies wait. */
export const MOST_WAIT_SECONDS = 20;

type Seen = Awaited<ReturnType<typeof look>>;

/** Looks again whenever there may be news, until there is some or `signal` ends the wait. */
async function awaitNews(services: Services, viewer: SignedIn, told: Told, signal: AbortSignal): Promise<Seen> {
  const { db, hints, games } = services;
  const alarm = new Alarm(signal);
  const onMove = ({ accountIds, head }: Game): void => {
    if (accountIds[head.state.active] === viewer.id) alarm.ring();
  };
  const stops = [
    onAccountChange(hints, viewer.id, alarm.ring),
    ...told.games.map(([id]) => games.watch(id, onMove)),
    onSessionEnd(hints, viewer, alarm.ring),
  ];
  try {
    let seen = await look(services, viewer.id, told);
    let timeIsUp = false;
    for (;;) {
      // The hint only wakes us. The session may have ended before we began to listen.
      if ((await endedAmong(db, [viewer])).size > 0)
        throw new Refusal('UNAUTHORIZED', 'session-ended', 'Your session has ended.');
      if (seen.events.length > 0 || timeIsUp) return seen;
      timeIsUp = !(await alarm.rung());
      // A reader who lost the answer to a move is reminded of the turn, in good time.
      seen = await look(services, viewer.id, seen.told, timeIsUp);
    }
  } finally {
    for (const stop of stops) stop();
  }
}

export async function nextInFeed(
  services: Services,
  viewer: SignedIn,
  { cursor, waitSeconds }: { cursor?: Told | null; waitSeconds: number },
  gone: AbortSignal | undefined,
): Promise<{ events: FeedEvent[]; cursor: string }> {
  const noteHere = (): void => void (countsAsHere(viewer) && !gone?.aborted && services.presence.noteFeed(viewer.id));
  noteHere();
  // Only games that this first look finds are watched, as the cursor could name anybody's.
  let seen = await look(services, viewer.id, cursor ?? (await beginning(services.db, viewer.id)));
  if (seen.events.length === 0) {
    const waiting = new AbortController();
    const timer = setTimeout(() => waiting.abort(), waitSeconds * 1000);
    const signal = AbortSignal.any(gone ? [waiting.signal, gone] : [waiting.signal]);
    seen = await awaitNews(services, viewer, seen.told, signal).finally(() => clearTimeout(timer));
  }
  noteHere();
  return { events: seen.events, cursor: cursorOf(seen.told) };
}
