export { eraseModeration, exportModeration } from './account';
export {
  changeBan,
  changeCardBan,
  changeSite,
  givePacks,
  givePrizes,
  giveRole,
  MOST_PACKS_GRANTED,
  type Order,
  orderDeletion,
  renamePlayer,
  resetPassword,
} from './acts';
export { claimSite, isClaimCode, newClaimPath } from './claim';
export { callOff } from './call-off';
export { fileReport, reportInput } from './file-report';
export { judgeReport, reportQueue, type WaitingReport } from './judge-report';
export { listActs, logAct, type LoggedAct } from './log';
export { type Member, roster } from './roster';
export type { Reason } from './tables';
