import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { SORCERY, sorcery } from '../testing/command';

test('a script supplies the first lines, and default.deck any deck that is not named', () => {
  const files = { 'default.deck': 'Bone Golem', mine: '2x air elemental', script: '\uFEFFAda Lovelace\r\n' };
  const run = sorcery(['-init', 'script', '--deck1', 'mine', '-testing'], { files, input: 'Ben\nplay 1\nend\nplay 1' });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(/Ada Lovelace plays Air Elemental\.[^]*Ben plays Bone Golem\.\n$/);
  expect(run.stdout).toMatch(/^[\n -~]*$/);
});

test('a seed repeats a shuffle', () => {
  const hand = (seed: string) => sorcery(['-seed', seed], { input: 'Ada\nBen\nhand\n' }).stdout;
  const first = hand('7');
  expect(hand('7')).toBe(first);
  expect(hand('8')).not.toBe(first);
});

test('a bot beats a player who only passes, and does not show its draws', () => {
  const files = { 'default.deck': '20 Earth Elemental' };
  const { stdout } = sorcery(['-bot', 'greedy', '-seed', '1'], { files, input: `Ada\n${'end\n'.repeat(20)}` });
  expect(stdout).toMatch(/Greedy bot draws a card\.[^]*\nGreedy bot wins\n$/);
  expect(stdout).not.toContain('bot draws Earth');
});

test.each([
  [['-fast'], 'Unknown flag "-fast".'],
  [['-deck1', '-testing'], '-deck1 needs a file.'],
  [['-deck2', 'missing'], 'Cannot read missing: there is no such file.'],
  [['-init', '.'], 'Cannot read .: it is a folder.'],
  [['-deck1', 'typo'], 'Line 2: "Hast" is not a card. The nearest card is Haste.'],
  [['-seed', '1e3'], '-seed needs a whole number'],
  [['-bot', 'wizard'], '-bot needs one of novice, greedy, master'],
])('%j stops before the game', (args, message) => {
  const run = sorcery(args, { files: { typo: 'Banish\nHast' }, input: 'Ada\nBen\n' });
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('a closed pipe ends the game quietly', async () => {
  const game = spawn(process.execPath, [SORCERY]);
  let errors = '';
  game.stderr.on('data', (chunk) => (errors += chunk));
  game.stdout.destroy();
  game.stdin.write('Ada\nBen\nboard\n');
  expect(await once(game, 'close')).toEqual([0, null]);
  expect(errors).toBe('');
});

test('quit ends the game while its input is still open', async () => {
  const game = spawn(process.execPath, [SORCERY]);
  game.stdin.write('Ada\nBen\nquit\n');
  expect(await once(game, 'exit')).toEqual([0, null]);
});
