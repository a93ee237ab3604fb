import { copies, type Scenario, veiled } from './scenario';

export const AIR = 'Air Elemental';
export const MAMMOTH = 'Glacier Mammoth';
export const WALRUS = 'Bull Walrus';
export const EARTH = 'Earth Elemental';

type Side = NonNullable<Parameters<typeof veiled>[0]['me']>;

/** My turn, with 10 magic and cards to draw. */
export function mine(me: Side, them: Side = {}): Scenario {
  return veiled({ me: { deck: copies(4, 'Haste'), ...me }, them });
}

/** The opponent's turn, while I have `snare` face down and 10 magic. */
export function against(snare: string, them: Side, me: Side = {}): Scenario {
  const game = mine({ faceDown: [snare], ...me }, them);
  Object.assign(game.state, { active: 1, turn: 12 });
  return game;
}

/** Just after a Bear Trap has sprung beside `minion`. */
export function sprungBeside(minion: string): Scenario {
  return against('Bear Trap', { board: [AIR] }, { board: [minion] }).attack(AIR);
}
