import { apply, cloneState, type GameState } from '@/engine';
import { cpuSeconds, report } from '../report';
import { inPlace, randomGame, type Host } from './games';

const ROUNDS = 5;
const SECONDS_PER_ROUND = 0.8;

/** The median rate of several rounds, after one to warm up. `batch` does some work and says how much. */
function perCpuSecond(batch: () => number): number {
  const rates = Array.from({ length: ROUNDS + 1 }, () => {
    const start = cpuSeconds();
    let done = 0;
    while (cpuSeconds() - start < SECONDS_PER_ROUND) done += batch();
    return done / (cpuSeconds() - start);
  });
  return rates.slice(1).sort((a, b) => a - b)[Math.floor(ROUNDS / 2)] ?? 0;
}

function actionRate(host: Host, gamesPerBatch: number): number {
  let seed = 0;
  return perCpuSecond(() => {
    let actions = 0;
    for (let game = 0; game < gamesPerBatch; game++) actions += randomGame(host, seed++).actions;
    return actions;
  });
}

/** As the server plays: each command is checked, the state is cloned and events are built. */
const checkedWithEvents: Host = (opening) => {
  let state = opening;
  return (command) => {
    const outcome = apply(state, command);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    return (state = outcome.state);
  };
};

function cloneRate(): number {
  const positions: GameState[] = [];
  const recording: Host = (state) => (command) => {
    positions.push(cloneState(state));
    return inPlace(state)(command);
  };
  for (let seed = 0; seed < 10; seed++) randomGame(recording, seed);
  return perCpuSecond(() => positions.map(cloneState).length);
}

report('Random legal games on the default deck', {
  actionsPerCpuSecond: actionRate(inPlace, 200),
  clonesPerCpuSecond: cloneRate(),
  appliesPerCpuSecond: actionRate(checkedWithEvents, 50),
});
