import { expect, test } from 'vitest';
import { corpus, missingFeats } from './testing/corpus';

const files = corpus();

// If this fails, a change has altered stored games. Never record them again: make it a new version of the rules.
test.each(files)('$name still replays to its hash', ({ reading }) => {
  expect(reading.ok ? null : reading.message).toBeNull();
});

test('the recorded games cover every card (npm run record-games adds more)', () => {
  const games = files.flatMap(({ reading }) => (reading.ok ? [reading.game] : []));
  expect([...missingFeats(games).keys()]).toEqual([]);
});
