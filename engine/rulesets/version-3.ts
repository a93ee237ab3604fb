// Written as its differences from version 2. docs/rules.md gives the reason for each.
import { VEIL } from '../cards/veil';
import { ARCHETYPES, STARTERS } from './recipes-3';
import { revise } from './revise';
import { STRENGTHENED, WEAKENED } from './revisions-3';
import type { Rules } from './ruleset';
import { ENROLMENTS, SORCERERS } from './sorcerers-3';
import { VERSION_2 } from './version-2';

export const VERSION_3: Rules = {
  ...VERSION_2,
  version: 3,
  income: [2, 2, 3, 4, 4, 5],
  truceTurns: 0,
  schools: { surcharge: 2, sorcerers: SORCERERS },
  snares: { setCost: 1, limit: 2 },
  oneStrike: true,
  chosenRedraw: true,
  sets: [
    ...VERSION_2.sets.map((set) => revise(revise(set, ENROLMENTS), { ...WEAKENED, ...STRENGTHENED })),
    {
      id: 'veil',
      name: 'Behind the Veil',
      description: 'Snares that wait face down for saved magic, and those who lay them.',
      specs: VEIL,
    },
  ],
  weakened: Object.keys(WEAKENED),
  starters: STARTERS,
  archetypes: ARCHETYPES,
};
