import type { GameFormatId } from '@/engine/collection';

/** `live` is the rating that the queues pair by. Games by days have their own. */
export type RatingPool = 'live' | 'days';

/** What a game is played for. They are fixed when it begins, and code asks them instead of where the game came from. */
export interface Terms {
  source: 'queue' | 'challenge' | 'bot' | 'event' | 'campaign' | 'run';
  /** The id of what made the game, if that has one. */
  sourceId: string | null;
  format: GameFormatId;
  /** Null if the game is unrated. */
  ratingPool: RatingPool | null;
  /** Whether it pays gold and counts for quests. */
  rewards: boolean;
  /** What becomes of it if a player never moves. */
  noShow: 'aborts' | 'loses';
  /** Only a `live` game is an engagement, of which an account has one at a time. */
  pace: 'live' | 'days' | 'solo';
}

/** The labels that the API, histories and records give games. No rule depends on them. */
export const MODES = ['ranked', 'casual', 'challenge', 'event', 'bot', 'campaign', 'run'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf({ source, ratingPool }: Terms): Mode {
  if (source !== 'queue') return source;
  return ratingPool ? 'ranked' : 'casual';
}
