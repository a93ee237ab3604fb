// Released: stored games are played by this for ever, so nothing here, or in its sets and recipes, may change.
import { CLASSIC } from '../cards/classic';
import { VIGIL } from '../cards/vigil';
import { ARCHETYPES, STARTERS } from './recipes-1';
import type { Rules } from './ruleset';

export const VERSION_1: Rules = {
  version: 1,
  life: 20,
  startingMagic: 3,
  secondSeatMagic: 1,
  income: [1],
  truceTurns: 0,
  nightfall: null,
  openingHand: 5,
  handLimit: 5,
  rowLimit: 5,
  deckSize: 20,
  copyLimit: { common: 2, rare: 2, epic: 2, legendary: 1 },
  triggerLimit: 1000,
  nestingLimit: 200,
  sets: [
    { id: 'classic', name: 'Classic', description: 'The cards that the game began with.', specs: CLASSIC },
    {
      id: 'vigil',
      name: 'The Long Vigil',
      description: 'Guards, graves and hoarded magic, from dusk until dawn.',
      specs: VIGIL,
    },
  ],
  weakened: [],
  starters: STARTERS,
  archetypes: ARCHETYPES,
};
