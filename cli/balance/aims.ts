import type { Bot } from '@/engine/bot';
import type { Outing } from './statistics';

export const AIM_NAMES = ['score', 'speed', 'stall'] as const;
export type AimName = (typeof AIM_NAMES)[number];

/** What a search looks for. */
interface SearchAim {
  readonly bot: Bot;
  readonly turnLimit?: number;
  /** How well one game met the aim. Only differences matter. */
  readonly merit: (game: Outing) => number;
}

const RACE_TURNS = 6;

export const AIMS: Record<AimName, SearchAim> = {
  // A search needs tens of thousands of games, and the greedy bot plays them ten times as fast as a small master.
  score: { bot: { level: 'greedy' }, merit: ({ points }) => points },
  // Only a bot that plans a whole turn sees a combination. Damage leads the search to decks that do not win yet.
  speed: {
    bot: { level: 'master', nodes: 100 },
    turnLimit: RACE_TURNS,
    merit: ({ points, turns, opponentLife }) =>
      points === 1 ? 2 + RACE_TURNS - turns : Math.max(0, 1 - opponentLife / 20) ** 2,
  },
  stall: { bot: { level: 'greedy' }, merit: ({ turns }) => turns },
};
