import { expect, test } from 'vitest';
import { howItEnded } from './wording';

test('an event’s game that was aborted was stopped by the organiser', () => {
  expect(howItEnded({ reason: 'aborted', mode: 'event' })).toBe('by the organiser');
  expect(howItEnded({ reason: 'aborted', mode: 'casual' })).toBe('before it began');
});
