import type { Topic } from '@/server/platform/hints';

/** The game's log has reached this seq. */
export const MOVED: Topic<number> = { name: 'move' };

/** The game's draw offer has changed. */
export const OFFER_CHANGED: Topic<null> = { name: 'offer' };
