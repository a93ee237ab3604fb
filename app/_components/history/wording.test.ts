import { expect, test } from 'vitest';
import { kindOfGame } from './wording';

test.each([
  ['ranked', 'queue', 'Ranked'],
  ['challenge', 'challenge', 'Challenge'],
  ['challenge', 'event', 'Event'],
  ['bot', 'run', 'Draft run'],
] as const)('a %s game made by the %s is called %s', (mode, source, name) => {
  expect(kindOfGame({ mode, source })).toBe(name);
});
