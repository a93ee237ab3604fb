import type { GameFormatId } from '@/engine/collection';

/** `live` is the rating that the queues pair by. Games by days have their own. */
export type RatingPool = 'live' | 'days';

/** What a game is played for. Terms are fixed when it begins. Code tests the term it needs, not the game's `source`. */
export interface Terms {
  source: 'queue' | 'challenge' | 'bot' | 'event' | 'campaign' | 'run';
  /** The id of the challenge, tournament or other source that made the game, if it has one. */
  sourceId: string | null;
  format: GameFormatId;
  /** Null if the game is unrated. */
  ratingPool: RatingPool | null;
  /** Whether it pays gold and counts for quests. */
  rewards: boolean;
  /** What happens to the game if a player never moves. */
  noShow: 'aborts' | 'loses';
  /** An account may have only one `live` game at a time, which `engagements` enforces. */
  pace: 'live' | 'days' | 'solo';
}

/** The labels that the API, histories and records give games. No rule depends on them. */
export const MODES = ['ranked', 'casual', 'challenge', 'event', 'bot', 'campaign', 'run'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf({ source, ratingPool }: Terms): Mode {
  if (source !== 'queue') return source;
  return ratingPool ? 'ranked' : 'casual';
}
