import type { Bot } from '@/engine/bot';
import type { FieldResult } from './field';
import type { Outing } from './statistics';

export const AIM_NAMES = ['score', 'speed', 'stall'] as const;
export type AimName = (typeof AIM_NAMES)[number];

/** What a search looks for. */
interface SearchAim {
  /** Plays the decks that are tried. The plain greedy bot plays the field. */
  readonly bot: Bot;
  readonly turnLimit?: number;
  /** How well one game met the aim. Only differences matter. */
  readonly merit: (game: Outing) => number;
  /** The same for a deck's whole showing. */
  readonly rank: (showing: FieldResult) => number;
}

const RACE_TURNS = 8;

export const AIMS: Record<AimName, SearchAim> = {
  // A search needs tens of thousands of games, and the greedy bot plays them ten times as fast as a small master.
  score: { bot: { level: 'greedy', pilot: 'hold' }, merit: ({ points }) => points, rank: ({ score }) => score },
  // Damage leads the search to decks that do not win yet.
  speed: {
    bot: { level: 'greedy', pilot: 'hold' },
    turnLimit: RACE_TURNS,
    merit: ({ points, turns, opponentLife }) =>
      points === 1 ? 2 + RACE_TURNS - turns : Math.max(0, 1 - opponentLife / 20) ** 2,
    rank: ({ earlyWins, oneTurnKills }) => earlyWins + oneTurnKills,
  },
  stall: { bot: { level: 'greedy', pilot: 'stall' }, merit: ({ turns }) => turns, rank: ({ meanTurns }) => meanTurns },
};
