// Checks the review against games that the bot was not tuned on: the master's, where its network learnt from greedy play.
import { parseArgs } from 'node:util';
import { CURRENT_RULESET, seededRandom } from '@/engine';
import { BOT_LEVELS, mirrorMatch, playGame, reviewGame, type Bot, type BotLevel } from '@/engine/bot';
import { points } from '@/engine/bot/evaluation';
import { winChance } from '@/engine/bot/review';
import { turnsPlayed } from '@/engine/bot/turns-played';
import { cpuSeconds, report } from '../report';

const { values } = parseArgs({ options: { json: { type: 'boolean' }, games: { type: 'string', default: '600' } } });
const games = Number(values.games);
const FIRST_SEED = 5_000_000;
const BINS = 10;
const QUICK_MASTER: Bot = { level: 'master', nodes: 5000 };

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

const random = seededRandom(FIRST_SEED);
const forecasts = Array.from({ length: games }, (_, at) => {
  const setup = mirrorMatch(CURRENT_RULESET, FIRST_SEED + at);
  const { result, moves } = playGame(setup, [QUICK_MASTER, QUICK_MASTER], at);
  // Every eighth turn or so. A fixed number from each game would favour short ones, which only hindsight can tell apart.
  return turnsPlayed(setup, moves)
    .filter(() => random() < 1 / 8)
    .map(({ decisions: [{ state }] }) => ({ predicted: winChance(state, random), actual: points(result, 0) }));
}).flat();

const bins = Array.from({ length: BINS }, (_, bin) => {
  const inside = forecasts.filter(({ predicted }) => Math.min(BINS - 1, Math.floor(predicted * BINS)) === bin);
  const predicted = mean(inside.map((each) => each.predicted));
  return { positions: inside.length, predicted, actual: mean(inside.map((each) => each.actual)) };
});

/** The share of a level's turns that the review calls mistakes, in games between two of that level. */
function flagged(level: BotLevel): { share: number; turns: number; secondsPerGame: number } {
  const played = Array.from({ length: Math.ceil(games / 100) }, (_, at) => {
    const setup = mirrorMatch(CURRENT_RULESET, 2 * FIRST_SEED + at);
    return { setup, moves: playGame(setup, [{ level }, { level }], at).moves };
  });
  const started = cpuSeconds();
  const turns = played.flatMap(({ setup, moves }) => [...reviewGame(setup, moves)]);
  const secondsPerGame = (cpuSeconds() - started) / played.length;
  return { share: mean(turns.map(({ mistake }) => (mistake ? 1 : 0))), turns: turns.length, secondsPerGame };
}

report("The review's predictions against the results of self-play", {
  games,
  positions: forecasts.length,
  brier: mean(forecasts.map(({ predicted, actual }) => (predicted - actual) ** 2)),
  brierOfEvenOdds: mean(forecasts.map(({ actual }) => (0.5 - actual) ** 2)),
  calibrationError:
    (BINS * mean(bins.map((bin) => bin.positions * Math.abs(bin.predicted - bin.actual)))) / forecasts.length,
  positionsByTenth: bins.map((bin) => bin.positions),
  predictedByTenth: bins.map((bin) => bin.predicted),
  actualByTenth: bins.map((bin) => bin.actual),
  flagged: Object.fromEntries(BOT_LEVELS.map((level) => [level, flagged(level)])),
});
