export {
  achievementsIn,
  achievementsOf,
  awardExploits,
  collectAchievements,
  type Earned,
  eraseAchievements,
} from './earn';
export { wear } from './wear';
