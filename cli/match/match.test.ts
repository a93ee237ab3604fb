import { expect, test } from 'vitest';
import { sorcery } from '../testing/command';

const match = (source: string, ...args: string[]) =>
  sorcery(['match', 'mine.mjs', 'novice', ...args], { files: { 'mine.mjs': source } });
const reportOf = (source: string, ...args: string[]) =>
  JSON.parse(match(source, '--json', '--games', '2', ...args).stdout);

test('equal bots share each deal’s points, and a better one scores more than half', () => {
  expect(sorcery(['match', 'greedy', 'greedy', '--games', '5']).stdout).toBe(
    'greedy against greedy: 3 won, 3 lost, 0 drawn.\nIt scores 50.0% (18.8% to 81.2%, 6 games).\n',
  );
  const report = JSON.parse(sorcery(['match', 'greedy', 'novice', '--games', '30', '--json']).stdout);
  expect(report).toMatchObject({ games: 30, forfeits: [] });
  expect(report.low).toBeGreaterThan(0.5);
});

test('a module sees only its own hand, from both seats, and what it prints stays out of the report', () => {
  const { stdout, stderr } = match(
    `export default async (view, legal) => {
      if (view.turn <= 2) console.log(view.viewer, view.players[1 - view.viewer].hand);
      return legal.find(({ type }) => type === 'end');
    };`,
    ...['--json', '--games', '2'],
  );
  expect(JSON.parse(stdout)).toMatchObject({ wins: 0, losses: 2, forfeits: [] });
  expect(stderr).toBe('0 null\n1 null\n');
});

test.each([
  ['throws', 'throw new RangeError("no idea")', /^threw RangeError: no idea/],
  ['exits', 'process.exit(3)', /^threw .*exited with code: 3/],
  ['spins', 'for (;;);', /^gave no answer in 1000 ms/],
  ['never answers', 'return new Promise(() => {})', /^gave no answer in 1000 ms/],
  ['answers nothing', 'return []', /^answered \[\], which is not a command/],
  ['moves illegally', 'return { type: "attack", minion: 999 }', /^played .*999.*which is illegal: ./],
  ['moves for its opponent', 'return [{ type: "end" }, { type: "end" }]', /after ending its turn/],
])('a bot that %s forfeits each game, with the reason', (fault, body, reason) => {
  const limit = /spins|never/.test(fault) ? ['--move-ms', '1000'] : [];
  const forfeit = { bot: 'mine.mjs', reason: expect.stringMatching(reason) };
  expect(reportOf(`export default () => { ${body} };`, ...limit)).toMatchObject({
    score: 0,
    forfeits: [
      { ...forfeit, game: 1, turn: 1 },
      { ...forfeit, game: 2, turn: 2 },
    ],
  });
});

test('a bot that cannot be loaded is named, and nothing is played', () => {
  expect(match('export const choose = 1;')).toEqual({
    status: 2,
    stdout: '',
    stderr: 'Cannot load mine.mjs. It threw Error: Its default export must be a function.\n',
  });
  expect(match('export default (').stderr).toContain('SyntaxError');
  expect(sorcery(['match', 'grandmaster', 'novice'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not a file'),
  });
});
