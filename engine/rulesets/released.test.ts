import { expect, test } from 'vitest';
import { RULESET_1 } from '.';
import { VERSION_1 } from './version-1';

// If this fails, a change has reached back into stored games. Never update the snapshot: write a new version.
test('version 1 is as it was released', async () => {
  const { sets, starters, archetypes, ...numbers } = VERSION_1;
  const lines = [
    numbers,
    ...sets.map(({ id, name }) => ({ id, name })),
    ...RULESET_1.cards.map(({ spec, set, text, keywords }) => ({ ...spec, set, text, shows: keywords })),
    ...starters,
    ...archetypes,
  ];
  await expect(lines.map((line) => `${JSON.stringify(line)}\n`).join('')).toMatchFileSnapshot(
    'fixtures/version-1.jsonl',
  );
});
