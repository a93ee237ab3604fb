import { expect, test } from 'vitest';
import { standingsCsv } from './csv';

test('a name stays text in a spreadsheet', () => {
  const record = {
    player: 1,
    place: 1,
    disqualified: false,
    points: 3,
    wins: 1,
    losses: 0,
    draws: 0,
    status: 'in',
    ready: true,
  } as const;
  const rest = { opponentMatches: 1 / 3, ownGames: 1, opponentGames: 0.5, hasProfile: true, prizePacks: null };
  expect(standingsCsv([{ ...record, ...rest, name: '=1+1' }]).split('\r\n')[1]).toBe("1,'=1+1,3,1,0,0,33.33,100,50,in");
});
