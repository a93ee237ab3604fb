export { answerOperators, askOwner } from './control';
export { type Answer, performTask, type TaskName } from './tasks';
