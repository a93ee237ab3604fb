// Proves the shipped stock again: each puzzle is searched afresh, and its line is judged by `apply`.
import { seededRandom } from '@/engine';
import { startOf, THEME_IDS, wins } from '@/engine/puzzles';
import { greedySolves, rightFirstMoves } from '@/engine/puzzles/appraise';
import { searchTurn, shortestWin } from '@/engine/puzzles/search';
import { tryMany } from '@/engine/puzzles/tries';
import { STOCK } from '@/server/modules/solo/puzzles/stock';
import { cpuSeconds, report } from '../report';

const random = seededRandom(7);
const started = cpuSeconds();
const proofs = STOCK.flatMap((puzzle) => {
  const start = startOf(puzzle);
  const [root] = searchTurn(start) ?? [];
  if (!root || !wins(start, shortestWin(root))) return [];
  return { commands: root.toWin, right: rightFirstMoves(root), greedy: greedySolves(start), ...tryMany(root, random) };
});

const mean = (of: (proof: (typeof proofs)[number]) => number): number =>
  proofs.reduce((sum, proof) => sum + of(proof), 0) / proofs.length;
const ratings = STOCK.map(({ rating }) => rating).sort((a, b) => a - b);

report('The stock of puzzles', {
  puzzles: STOCK.length,
  unsolvable: STOCK.length - proofs.length,
  greedySolves: mean(({ greedy }) => Number(greedy)),
  rightFirstMoves: mean(({ right }) => right),
  triesWon: mean(({ won }) => won),
  triesLostAtOnce: mean(({ lostAtOnce }) => lostAtOnce),
  commands: mean(({ commands }) => commands),
  ratings: { lowest: ratings[0], median: ratings[ratings.length >> 1], highest: ratings.at(-1) },
  themes: Object.fromEntries(THEME_IDS.map((id) => [id, STOCK.filter(({ themes }) => themes.includes(id)).length])),
  cpuMsPerPuzzle: (1000 * (cpuSeconds() - started)) / STOCK.length,
});
