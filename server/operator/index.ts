export { Aside, type Errand } from './aside';
export { answerOperators, askOwner } from './control';
export { examine, reportOf } from './doctor';
export { type Answer, performTask, type TaskName } from './tasks';
export { upkeepOf } from './upkeep';
