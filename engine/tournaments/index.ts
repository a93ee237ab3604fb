// The rules of tournaments: who meets whom, who has won, and what comes next. The server stores and times them.
export { bracketRoundName } from './bracket';
export {
  liveGameIn,
  type Match,
  type MatchResult,
  type MatchOutcome,
  OUTCOMES,
  type Pairing,
  type PlayerNumber,
  playersOf,
  resultFor,
  scoreOf,
  type MatchVerdict,
  verdictByForfeit,
  verdictByPlay,
  verdictByTime,
} from './match';
export { nextPairings } from './pairings';
export { isDisqualified, type PlacedStanding, standingsOf } from './places';
export {
  CUTS,
  DECK_SOURCES,
  TOURNAMENT_LIMITS,
  GRACE_MS,
  mayBeRated,
  type Plan,
  PODIUM,
  POINTS,
  SYSTEMS,
  USUAL_PLAN,
  usualMinutes,
} from './plan';
export { type MatchStep, matchStep, type StageStep, stageStep } from './steps';
export {
  activePlayers,
  currentRound,
  fieldOf,
  isOver,
  scheduleOf,
  type Stage,
  type EntryStatus,
  takesEntries,
  type Tournament,
} from './tournament';
