export { closeSeasons } from './close';
export {
  exportSeasonGames,
  type SeasonBoard,
  seasonBoard,
  type SeasonResult,
  seasonResultOf,
  type SeasonScore,
  seasonsOf,
} from './read';
export { eraseSeasons, scoreSeason, undoPoints } from './score';
