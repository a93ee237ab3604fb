import { expect, test } from 'vitest';
import { shownBy } from './shown';

const played = (seat, id, card) => ({ type: 'played', seat, played: { id, card } });

test('counts each copy once, however often it is played', () => {
  const moves = [
    { events: [played(1, 4, 'cutpurse'), played(0, 5, 'kraken')] },
    {
      events: [
        played(1, 4, 'cutpurse'),
        played(1, 9, 'cutpurse'),
        { type: 'sprung', seat: 1, sprung: { id: 2, card: 'bear-trap' } },
      ],
    },
  ];
  expect(shownBy(moves, 1).map(({ card }) => card)).toEqual(['cutpurse', 'cutpurse', 'bear-trap']);
});
