export { achievementsIn, achievementsOf, award, awardEach, type Deed, type Earned, eraseAchievements } from './earn';
export { wear } from './wear';
