import type { GameEvent } from '../rules/events';
import { type GameState, otherSeat } from '../rules/state';

interface ThemeRule {
  readonly name: string;
  /** Whether an event of the solution shows the theme. */
  readonly shows: (event: GameEvent, start: GameState) => boolean;
}

const isOwn = (card: { seat: number } | null, start: GameState): boolean => card?.seat === start.active;

export const THEMES = {
  guard: {
    name: 'Past the guard',
    shows: (event, { players, active }) =>
      event.type === 'attacked' &&
      !event.target &&
      players[otherSeat(active)].minions.some((each) => each.traits.guard),
  },
  sacrifice: {
    name: 'Sacrifice',
    shows: (event, start) => event.type === 'left' && event.to === 'graveyard' && isOwn(event, start),
  },
  'friendly-fire': {
    name: 'Friendly fire',
    shows: (event, start) => event.type === 'damaged' && isOwn(event, start) && isOwn(event.source, start),
  },
  'second-wind': {
    name: 'Second wind',
    shows: (event, start) => event.type === 'actions' && event.source !== null && isOwn(event, start),
  },
  magic: {
    name: 'Found magic',
    shows: (event, start) => event.type === 'magic' && event.change > 0 && isOwn(event, start),
  },
  return: { name: 'Back to hand', shows: (event) => event.type === 'left' && event.to === 'hand' },
  graveyard: {
    name: 'From the grave',
    shows: (event) => event.type === 'exhumed' || (event.type === 'entered' && event.from === 'graveyard'),
  },
  enchantment: { name: 'Enchantments', shows: ({ type }) => type === 'enchanted' || type === 'disenchanted' },
  growth: {
    name: 'Growing stronger',
    shows: (event, start) => event.type === 'gained' && event.attackChange > 0 && isOwn(event, start),
  },
  ability: { name: 'Abilities', shows: ({ type }) => type === 'used' },
  trigger: { name: 'Chain reaction', shows: ({ type }) => type === 'triggered' },
} satisfies Record<string, ThemeRule>;

export type Theme = keyof typeof THEMES;

// Object.keys forgets the type of the keys.
export const THEME_IDS = Object.keys(THEMES) as Theme[];

export function themesOf(start: GameState, solution: readonly GameEvent[]): Theme[] {
  return THEME_IDS.filter((theme) => solution.some((event) => THEMES[theme].shows(event, start)));
}
