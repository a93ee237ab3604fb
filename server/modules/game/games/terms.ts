import type { GameFormatId } from '@/engine/collection';

/** `live` is the rating that the queues pair by. Games by days have their own, and so have bot accounts. */
export const RATING_POOLS = ['live', 'days', 'bots'] as const;
export type RatingPool = (typeof RATING_POOLS)[number];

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

/** A game with a bot account pays nobody, and is rated only between two of them. */
export function termsWithBots(terms: Terms, bots: number): Terms {
  if (bots === 0) return terms;
  return { ...terms, rewards: false, ratingPool: terms.ratingPool && bots === 2 ? 'bots' : null };
}

/** The query or router that lists a game on these terms while it lasts. */
export function listedBy({ pace, source }: Terms): string {
  return { live: 'queue.status', days: 'game.byDays', solo: source }[pace];
}

/** The labels that the API, histories and records give games. No rule depends on them. */
export const MODES = ['ranked', 'casual', 'challenge', 'event', 'bot', 'campaign', 'run'] as const;
export type Mode = (typeof MODES)[number];

export function modeOf({ source, ratingPool }: Terms): Mode {
  if (source !== 'queue') return source;
  return ratingPool ? 'ranked' : 'casual';
}
