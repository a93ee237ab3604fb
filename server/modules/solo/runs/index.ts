export { eraseRuns, pickCard, startRun } from './draft';
export { advanceRun, playRun, retireRun } from './play';
export { exportRuns, type Run, type RunStanding, runStandingOf } from './read';
