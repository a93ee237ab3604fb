import { type FormatId, isRatedFormat } from '../collection';

export const SYSTEMS = ['swiss', 'knockout', 'arena'] as const;
export type System = (typeof SYSTEMS)[number];

/** Players bring a deck, or build one from packs that they open or draft. */
export const DECK_SOURCES = ['brought', 'sealed', 'draft'] as const;
export type DeckSource = (typeof DECK_SOURCES)[number];

export const CUTS = [0, 2, 4, 8, 16] as const;

/** How an event runs. The organiser settles it beforehand. */
export interface Plan {
  system: System;
  /** Of a Swiss. A small field plays fewer. */
  rounds: number;
  /** How many go on from a Swiss to a knockout. */
  cut: (typeof CUTS)[number];
  bestOf: 1 | 3;
  /** The limit on a round, or on the whole of an arena. */
  minutes: number;
  /** Between rounds, or between a player's matches in an arena. */
  breakSeconds: number;
  decks: DeckSource;
  buildMinutes: number;
  pickSeconds: number;
}

export const TOURNAMENT_LIMITS = { players: 256, rounds: 15, minutes: 240, nameLength: 60 };

/** How many places have a trophy. */
export const PODIUM = 3;

export const POINTS = { win: 3, draw: 1 };

/** How long a match waits for a player who is in another game. */
export const GRACE_MS = 5 * 60_000;

/** How long a knockout match whose one player never came waits for the other to be on the site. */
export const WALKOVER_MS = 60_000;

/** Time to take in one game's result before the match's next. */
export const BETWEEN_GAMES_MS = 8000;

/** A limit that lets most rounds end by themselves, or an arena's usual length. */
export function usualMinutes({ system, bestOf }: Pick<Plan, 'system' | 'bestOf'>): number {
  if (system === 'arena') return 45;
  return bestOf === 3 ? 50 : 20;
}

export function mayBeRated({ decks }: Pick<Plan, 'decks'>, format: FormatId): boolean {
  return decks === 'brought' && isRatedFormat(format);
}

export const USUAL_PLAN: Plan = {
  system: 'swiss',
  rounds: 4,
  cut: 0,
  bestOf: 1,
  minutes: usualMinutes({ system: 'swiss', bestOf: 1 }),
  breakSeconds: 30,
  decks: 'brought',
  buildMinutes: 10,
  pickSeconds: 40,
};
