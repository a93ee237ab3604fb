// Written as its differences from version 1. docs/rules.md gives the reason for each.
import { TIDE } from '../cards/tide';
import { ARCHETYPES, STARTERS } from './recipes-2';
import { revise } from './revise';
import { STRENGTHENED, WEAKENED } from './revisions-2';
import type { Rules } from './ruleset';
import { VERSION_1 } from './version-1';

export const VERSION_2: Rules = {
  ...VERSION_1,
  version: 2,
  startingMagic: 0,
  secondSeatMagic: 2,
  income: [1, 2, 2, 3, 3, 4],
  truceTurns: 4,
  nightfall: 25,
  sets: [
    ...VERSION_1.sets.map((set) => revise(set, { ...WEAKENED, ...STRENGTHENED })),
    {
      id: 'tide',
      name: 'The Turning Tide',
      description: 'Giants that no spell can shift, and defenders who are at their best outnumbered.',
      specs: TIDE,
    },
  ],
  weakened: Object.keys(WEAKENED),
  starters: STARTERS,
  archetypes: ARCHETYPES,
};
