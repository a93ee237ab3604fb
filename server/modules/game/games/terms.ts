import type { GameFormatId } from '@/engine/collection';
import type { Stakes } from '@/server/modules/account';

/** `live` is the rating that the queues pair by. Games by days have their own, as have bot accounts and the ladder. */
export const RATING_POOLS = ['live', 'days', 'bots', 'solo'] as const;
export type RatingPool = (typeof RATING_POOLS)[number];

/** What a game is played for. Terms are fixed when it begins. Code tests the term it needs, not the game's `source`. */
export interface Terms {
  source: 'queue' | 'challenge' | 'bot' | 'event' | 'campaign' | 'run' | 'ladder';
  /** What made the game: the id of a challenge, tournament, run, encounter or rival, or the code of a deck chosen for a bot. */
  sourceId: string | null;
  format: GameFormatId;
  /** Null if the game is unrated. */
  ratingPool: RatingPool | null;
  /** Whether it pays gold and counts for quests. */
  rewards: boolean;
  /** Whether it earns achievements. */
  honours: boolean;
  /** What happens to the game if a player never moves. */
  noShow: 'aborts' | 'loses';
  /** An account may have only one `live` game at a time, which `engagements` enforces. */
  pace: 'live' | 'days' | 'solo';
}

/** The terms, less what these players may not play for. */
export function termsWithin(terms: Terms, stakes: Stakes): Terms {
  if (stakes === 'any') return terms;
  return {
    ...terms,
    rewards: false,
    honours: false,
    ratingPool: terms.ratingPool && stakes === 'among-bots' ? 'bots' : null,
  };
}

/** The query or router that lists a game on these terms while it lasts. */
export function listedBy({ pace, source }: Terms): string {
  return { live: 'queue.status', days: 'game.byDays', solo: source }[pace];
}

/** The labels that the API, histories and records give games. No rule depends on them. */
export const MODES = ['ranked', 'casual', 'challenge', 'event', 'bot', 'campaign', 'run', 'ladder'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf({ source, ratingPool }: Terms): Mode {
  if (source !== 'queue') return source;
  return ratingPool ? 'ranked' : 'casual';
}
