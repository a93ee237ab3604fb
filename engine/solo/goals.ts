// The harder aims of encounters. They are judged outside the rules, from what happened in a game that was won.
import type { CardSpec } from '../cards/spec';
import type { GameEvent } from '../rules/events';
import type { Seat } from '../rules/result';
import type { GameState } from '../rules/state';
import { counted } from '../text';

/** The player always moves first. */
export const HERO: Seat = 0;

export interface Victory {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

export interface Goal {
  readonly text: string;
  readonly isMet: (victory: Victory) => boolean;
}

const count = ({ events }: Victory, counts: (event: GameEvent) => boolean): number => events.filter(counts).length;
const isDeath = (event: GameEvent): event is Extract<GameEvent, { type: 'left' }> =>
  event.type === 'left' && event.to === 'graveyard';

export const within = (turns: number): Goal => ({
  text: `Win within ${turns} of your turns.`,
  isMet: (victory) => count(victory, (event) => event.type === 'turn-started' && event.seat === HERO) <= turns,
});

export const withLife = (life: number): Goal => ({
  text: `Win with ${life} life or more.`,
  isMet: ({ state }) => state.players[HERO].life >= life,
});

export const withMinions = (minions: number): Goal => ({
  text: `Win with ${minions} minions in your row.`,
  isMet: ({ state }) => state.players[HERO].minions.length >= minions,
});

export const losingAtMost = (minions: number): Goal => ({
  text: `Win, and let no more than ${counted(minions, 'minion')} of yours die.`,
  isMet: (victory) => count(victory, (event) => isDeath(event) && event.seat === HERO) <= minions,
});

export const slaying = (minions: number): Goal => ({
  text: `Win after ${minions} enemy minions have died.`,
  isMet: (victory) => count(victory, (event) => isDeath(event) && event.seat !== HERO) >= minions,
});

export const sparing = ({ id, name }: CardSpec): Goal => ({
  text: `Win without ${name} ever leaving play.`,
  isMet: ({ events }) =>
    !events.some((event) => (event.type === 'left' || event.type === 'ritual-left') && event.card === id),
});

export const withoutSpells: Goal = {
  text: 'Win without casting a spell.',
  isMet: ({ state, events }) =>
    !events.some(
      (event) => event.type === 'played' && event.seat === HERO && state.ruleset.card(event.card).type === 'spell',
    ),
};
