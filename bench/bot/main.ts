import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { Z_95 } from '@/engine/appraisal';
import { DEFAULT_NODES, type Bot } from '@/engine/bot';
import { cpuSeconds, report } from '../report';
import type { Pairing, PairResult } from './match.thread';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    games: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: String(DEFAULT_NODES) },
    threads: { type: 'string', default: String(availableParallelism()) },
  },
});
const games = Number(values.games);
const nodes = Number(values.nodes);
const pool = new Piscina<Pairing, PairResult>({
  filename: new URL('match.thread.js', import.meta.url).href,
  minThreads: 1,
  maxThreads: Number(values.threads),
});

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The two games of a deal are not independent, so the 95% interval is taken over deals. */
async function match(bot: Bot, opponent: Pairing['opponent'], count: number) {
  const started = cpuSeconds();
  const deals = Math.max(2, Math.ceil(count / 2));
  const pairs = await Promise.all(Array.from({ length: deals }, (_, at) => pool.run({ bot, opponent, seed: at + 1 })));
  const milliseconds = 1000 * (cpuSeconds() - started);
  const score = sum(pairs.map((pair) => pair.score)) / deals;
  const variance = sum(pairs.map((pair) => (pair.score - score) ** 2)) / (deals - 1);
  // The rule of three keeps a clean sweep from having an interval of no width.
  const margin = Math.max(Z_95 * Math.sqrt(variance / deals), 3 / deals);
  return {
    score,
    interval: [Math.max(0, score - margin), Math.min(1, score + margin)],
    games: 2 * deals,
    msPerMove: milliseconds / sum(pairs.map((pair) => pair.moves)),
    msPerTurn: milliseconds / sum(pairs.map((pair) => pair.turns)),
  };
}

const master: Bot = { level: 'master', nodes };
const vsGreedy = await match(master, { level: 'greedy' }, games);
const vsRandom = await match(master, 'random', games / 5);
report('The master in mirror matches on random decks', {
  vsGreedy: vsGreedy.score,
  vsGreedyInterval: vsGreedy.interval,
  vsGreedyGames: vsGreedy.games,
  vsRandom: vsRandom.score,
  vsRandomInterval: vsRandom.interval,
  vsRandomGames: vsRandom.games,
  nodes,
  msPerMove: vsGreedy.msPerMove,
  msPerTurn: vsGreedy.msPerTurn,
  greedyVsRandom: (await match({ level: 'greedy' }, 'random', games)).score,
  greedyVsNovice: (await match({ level: 'greedy' }, { level: 'novice' }, games)).score,
  noviceVsRandom: (await match({ level: 'novice' }, 'random', games)).score,
});
await pool.destroy();
