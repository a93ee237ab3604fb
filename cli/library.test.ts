// The library `sorcery/engine`, as it is built. A module in this package can import it by that name.
import { execFileSync } from 'node:child_process';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { readGameFile } from '@/engine/files';

test('plain Node runs the example, which plays a game and writes its file', () => {
  const file = execFileSync(process.execPath, ['docs/examples/self-play.mjs']);
  expect(readGameFile(file)).toMatchObject({ ok: true, game: { players: ['Greedy', 'Novice'] } });
});

test('it exports the promised names, and loads nothing of the site', async () => {
  expect(
    Object.keys(await import('@/engine/library'))
      .sort()
      .join(' '),
  ).toBe(
    'BOT_LEVELS CURRENT_RULESET apply deal describeEvent eventsFor framesOf legalCommands onlineOptions plainCopies planTurn positionHash readGameFile replay rulesetOf seededRandom startGame stateFromView viewFor writeGameFile',
  );
  const { metafile } = buildSync({
    entryPoints: ['dist/engine.js'],
    bundle: true,
    packages: 'external',
    format: 'esm',
    write: false,
    metafile: true,
  });
  const packages = Object.values(metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  expect([...new Set(packages)].sort()).toEqual([
    '@exodus/bytes/encoding-lite.js',
    'd3-dsv',
    'fastest-levenshtein',
    'zod/mini',
    'zod/v4/core',
  ]);
});

test('it names the mistakes that plain JavaScript lets through', async () => {
  const { apply, planTurn, startGame, viewFor } = await import('@/engine/library');
  const { state } = startGame(readGameFile(execFileSync(process.execPath, ['docs/examples/self-play.mjs'])).game.setup);
  expect(() => apply(state, { type: 'zap' })).toThrow('not a command');
  expect(() => apply(viewFor(state, 0), { type: 'end' })).toThrow('stateFromView');
  expect(() => planTurn(viewFor(state, 0), 'greedy', 1)).toThrow('novice, greedy, master');
});
