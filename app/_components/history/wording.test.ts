import { expect, test } from 'vitest';
import { howItEnded, kindOfGame } from './wording';

test.each([
  ['ranked', 'queue', 'Ranked'],
  ['challenge', 'challenge', 'Challenge'],
  ['challenge', 'event', 'Event'],
  ['bot', 'run', 'Draft run'],
] as const)('a %s game made by the %s is called %s', (mode, source, name) => {
  expect(kindOfGame({ mode, source })).toBe(name);
});

test('an event’s game that was aborted was stopped by the organiser', () => {
  expect(howItEnded({ reason: 'aborted', source: 'event' })).toBe('by the organiser');
  expect(howItEnded({ reason: 'aborted', source: 'queue' })).toBe('before it began');
});
