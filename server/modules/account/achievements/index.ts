export { achievementsIn, achievementsOf, award, type Earned, eraseAchievements } from './earn';
export { wear } from './wear';
