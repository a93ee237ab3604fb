export { restoreBackup } from './restore';
export { latestBackup, rotateBackups, shelfPlace } from './shelf';
export { draftOf, writeBackup } from './write';
