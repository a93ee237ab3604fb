export { eraseReports, exportReports } from './account';
export {
  changeBan,
  changeCardBan,
  changeSite,
  givePacks,
  givePrizes,
  giveRole,
  MOST_PACKS_GRANTED,
  type StaffOrder,
  deletePlayer,
  renamePlayer,
  resetPassword,
} from './acts';
export { claimSite, isClaimCode, newClaimPath } from './claim';
export { fileReport, reportInput } from './file-report';
export { judgeReport, reportQueue, type WaitingReport } from './judge-report';
export { type Member, roster } from './roster';
export type { Reason } from './tables';
