import { expect, test } from 'vitest';
import { RULESET_1, RULESET_2, RULESETS } from '.';
import { VERSION_1 } from './version-1';
import { VERSION_2 } from './version-2';
import { VERSION_3 } from './version-3';

// If this fails, a change has reached back into stored games. Never update the snapshot: write a new version.
test.each([
  [1, VERSION_1, RULESET_1],
  [2, VERSION_2, RULESET_2],
  [3, VERSION_3, RULESETS[2]],
])('version %i is as it was released', async (version, rules, ruleset) => {
  const { sets, starters, archetypes, ...numbers } = rules;
  const lines = [
    numbers,
    ...sets.map(({ id, name }) => ({ id, name })),
    ...ruleset.cards.map(({ spec, set, text, keywords }) => ({ ...spec, set, text, shows: keywords })),
    ...starters,
    ...archetypes,
  ];
  await expect(lines.map((line) => `${JSON.stringify(line)}\n`).join('')).toMatchFileSnapshot(
    `fixtures/version-${version}.jsonl`,
  );
});
