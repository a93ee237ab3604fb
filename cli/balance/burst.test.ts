import { expect, test } from 'vitest';
import { rulesetOf } from '@/engine';
import { findBurst, solveHand } from './burst';

test('Thunder Wyvern, Enrage and Haste kill from an empty table under version 2, and do nothing under version 3', () => {
  const damage = (rulesVersion: number) =>
    solveHand(rulesetOf({ rulesVersion }), ['thunder-wyvern', 'enrage', 'haste']).damage;
  expect([damage(2), damage(3)]).toEqual([20, 0]);
});

test('the most that the solver finds for five cards of version 3 is 14', () => {
  expect(findBurst(rulesetOf({ rulesVersion: 3 })).damage).toBe(14);
});
