import { RULESETS } from '..';
import { expect, test } from 'vitest';
import { corpus, missingEndings, missingFeats } from './testing/corpus';

const files = corpus();
const games = files.flatMap(({ reading }) => (reading.ok ? [reading.game] : []));

// If this fails, a change has altered stored games. Never record them again: make it a new version of the rules.
test.each(files)('$name still replays to its hash', ({ reading }) => {
  expect(reading.ok ? null : reading.message).toBeNull();
});

test.each(RULESETS)(
  'the recorded games cover every card of version $version (npm run record-games adds more)',
  (ruleset) => {
    expect([...missingFeats(ruleset, games).keys()]).toEqual([]);
  },
);

test('the recorded games end in every way that a game can end', () => {
  expect(missingEndings(games)).toEqual([]);
});
