export { erasePuzzles, exportPuzzles } from './account';
export { giveHint, judgeAnswer, showSolution } from './answer';
export { claimDiary, type DailyRecord } from './daily';
export { type Daily, type Debrief, type PuzzleStanding, showDaily, type ShownPuzzle, showPuzzle } from './show';
export { dealPuzzle } from './stream';
