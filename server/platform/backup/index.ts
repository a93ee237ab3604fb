export { describeSkipped } from './catalogue';
export { restoreBackup } from './restore';
export { claimDailyBackup, latestDailyBackup, noteDailyBackup } from './schedule';
export { prepareShelf, rotateBackups, shelfPlace } from './shelf';
export { prepareDatabase } from './startup';
export { draftOf, writeBackup } from './write';
