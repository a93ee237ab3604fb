export { isStaff, refuseUnlessAbove } from './authority';
export { type Actor, eraseStaffActs, exportStaffActs, formerNamesOf, listActs, logAct, type LoggedAct } from './log';
export type { ActKind } from './tables';
