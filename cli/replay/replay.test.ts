import { expect, test } from 'vitest';
import { writeGameFile } from '@/engine/files';
import { randomGame } from '@/engine/files/testing/random-game';
import { sorcery } from '../testing/command';

const game = randomGame(3);
const text = writeGameFile(game);

test('a game is printed move by move, then its last board and its winner', () => {
  const { status, stdout } = sorcery(['replay', 'game.json'], { files: { 'game.json': text } });
  expect(status).toBe(0);
  expect(stdout).toMatch(new RegExp(`^Ada v Ben\n[^]* 1\\. Ada [^]* ${game.moves.length}\\. `));
  expect(stdout.endsWith(`${'-'.repeat(167)}\n${game.players[game.result.winner!]} wins\n`)).toBe(true);
});

test('a bad file gets its cause, and no part of a game', () => {
  expect(sorcery(['replay', 'game.json'], { files: { 'game.json': text.slice(0, -200) } })).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^Cannot replay game.json. The file is truncated: it breaks off at move \d+/),
  });
});
