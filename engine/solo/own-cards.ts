// Cards that only the campaign's opponents have. Each game stores its own copy of those that it uses.
import {
  casts,
  damage,
  enemies,
  enters,
  give,
  heal,
  magic,
  minion,
  opponent,
  raise,
  ritual,
  self,
  summon,
  turnEnds,
  turnStarts,
  when,
} from '../cards/vocabulary';

export const EYE_OF_THE_GALE = ritual('Eye of the Gale', {
  cost: 3,
  rarity: 'legendary',
  activationCost: 1,
  charges: 6,
  abilities: [when(turnEnds, summon('Air Elemental'))],
  flavour: 'It is very quiet in the middle. She likes to hear herself think.',
});

export const TURNPIKE = ritual('Turnpike', {
  cost: 2,
  rarity: 'epic',
  activationCost: 1,
  charges: 12,
  abilities: [when(enters('enemy'), magic(1))],
  flavour: 'A penny for the living. The dead have season tickets.',
});

export const WHISPERING_INDEX = minion('Whispering Index', {
  cost: 2,
  rarity: 'epic',
  attack: 1,
  defence: 4,
  abilities: [when(casts('enemy'), give(self, 2, 2))],
  flavour: 'You are in it, under F.',
});

export const BARROW_THRONE = minion('The Barrow Throne', {
  cost: 5,
  rarity: 'legendary',
  attack: 0,
  defence: 7,
  keywords: ['anchored'],
  abilities: [when(turnEnds, raise(1))],
  flavour: 'No subject of his has ever been excused by death.',
});

export const LONG_MEG = minion('Long Meg', {
  cost: 3,
  rarity: 'epic',
  attack: 0,
  defence: 5,
  abilities: [when(turnStarts, damage(enemies, 1))],
  flavour: 'Loaded with nails, spoons and the last quartermaster’s opinions.',
});

export const LAST_TIDE = ritual('The Last Tide', {
  cost: 5,
  rarity: 'legendary',
  activationCost: 1,
  charges: 8,
  abilities: [when(turnEnds, damage(opponent, 1), heal(1))],
  flavour: 'It has been coming in since the world was made.',
});
