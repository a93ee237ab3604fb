import { attacks, attacksYou, cardFaceDown, damage, drain, draw, it, minion, snare, summon, when } from '../vocabulary';

/** Neutral cards, for any sorcerer who lays snares or fears them. */
export const NEUTRAL = [
  snare('Bear Trap', {
    cost: 1,
    rarity: 'common',
    spring: when(attacks('enemy'), damage(it, 5)),
    flavour: 'Not fussy about bears.',
  }),
  snare('Alarm Bell', {
    cost: 1,
    rarity: 'common',
    spring: when(attacksYou, summon('Shore Crab'), draw(2)),
    flavour: 'It wakes the house, the street and the dog, in that order.',
  }),
  minion('Gamekeeper', {
    cost: 2,
    rarity: 'common',
    attack: 3,
    defence: 4,
    arrival: [cardFaceDown, draw(1)],
    flavour: 'He knows where all but one of them are.',
  }),
  minion('Stalking Horse', {
    cost: 1,
    rarity: 'common',
    attack: 2,
    defence: 2,
    keywords: ['swift'],
    flavour: 'After you, they all said.',
  }),
  minion('Toll Troll', {
    cost: 4,
    rarity: 'rare',
    attack: 3,
    defence: 6,
    keywords: ['guard'],
    arrival: [drain(2)],
    flavour: 'The bridge fell down years ago. The toll stands.',
  }),
  minion('Hedge Knight', {
    cost: 4,
    rarity: 'common',
    attack: 5,
    defence: 4,
    keywords: ['ward'],
    flavour: 'His armour is good for one mistake a day.',
  }),
];
