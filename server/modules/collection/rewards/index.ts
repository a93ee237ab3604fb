export { exportQuests, exportRewards } from './export';
export { payRewards, rewardFor } from './pay';
export { gamesUntilTrading, todayFor } from './standing';
