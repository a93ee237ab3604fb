export { type Diary, isClosed, type Mark, MARKS, streakOf, withMark } from './marks';
export { follow, isOver, LONGEST_ANSWER, type Puzzle, startOf, wins } from './puzzle';
export { solve } from './search';
export { type Theme, THEME_IDS, THEMES } from './themes';
