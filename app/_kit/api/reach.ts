// Whether the site can be reached, judged by its own answers. `navigator.onLine` can be false on a working network, and
// true on a dead one, so a change in it only triggers a check.
import { onlineManager } from '@tanstack/react-query';

const ANSWER_MS = 5000;
const ASK_AGAIN_MS = 1500;
/** A call that is unanswered for this long triggers a check. It may just be slow. */
const SUSPICIOUS_MS = 3000;

let asking = false;
let nextAsking: ReturnType<typeof setTimeout> | undefined;

/** A proxy's error page, or a hotel's sign-in page, is no answer from the site. */
const isOurs = (response: Response): boolean => response.headers.get('content-type')?.includes('json') ?? false;

/** Asks the site whether it is there, and goes on asking until it is. */
export async function checkReach(): Promise<void> {
  if (asking) return;
  asking = true;
  clearTimeout(nextAsking);
  const reached = await fetch('/api/health', { signal: AbortSignal.timeout(ANSWER_MS) }).then(isOurs, () => false);
  asking = false;
  onlineManager.setOnline(reached);
  if (!reached) nextAsking = setTimeout(() => void checkReach(), ASK_AGAIN_MS * (0.5 + Math.random() / 2));
}

/** For when the site has already been silent too long: says so at once, and asks until it answers. */
export function loseReach(): void {
  onlineManager.setOnline(false);
  void checkReach();
}

/** `fetch` for calls to the site. Each success, failure or long wait updates whether the site counts as reachable. */
export async function fetchFromSite(...request: Parameters<typeof fetch>): Promise<Response> {
  const suspicion = setTimeout(() => void checkReach(), SUSPICIOUS_MS);
  try {
    const response = await fetch(...request);
    if (isOurs(response)) onlineManager.setOnline(true);
    else void checkReach();
    return response;
  } catch (error) {
    if (!request[1]?.signal?.aborted) void checkReach();
    throw error;
  } finally {
    clearTimeout(suspicion);
  }
}

export function whenReachable(): Promise<void> {
  return new Promise((resolve) => {
    if (onlineManager.isOnline()) return resolve();
    const stop = onlineManager.subscribe(() => {
      stop();
      resolve();
    });
  });
}

// React Query stores whether we are online, and pauses queries while we are not. This replaces its own detection.
onlineManager.setEventListener(() => {
  if (typeof window === 'undefined') return;
  const listening = new AbortController();
  for (const type of ['online', 'offline']) addEventListener(type, () => void checkReach(), listening);
  return () => listening.abort();
});
