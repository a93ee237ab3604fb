export { HeavyTasks, type HeavyTask } from './heavy-tasks';
export { answerOperators, askOwner } from './control';
export { type Answer, performTask, type TaskName } from './tasks';
export { upkeepOf } from './upkeep';
