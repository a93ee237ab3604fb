import './notices';

export { eraseEventDecks, exportEvents, withdrawFromEvents } from './account';
export type { Act } from './acts';
export { type ListedEvent, listEvents, trophiesOf, type Trophy } from './browse';
export { type OwnCards, ownCards, saveBuild } from './building';
export { watchEvent } from './changes';
export { conductEvents } from './conduct';
export { createEvent, eventInput } from './create';
export { pickCard } from './drafting';
export { joinEvent, leaveEvent } from './entries';
export { deckInEvent, refuseIfListsHidden } from './lists';
export { scoreEventGame } from './matches';
export { addTime, closeEvent, openLists, pauseEvent, startEvent } from './organise';
export { Pairer } from './pairer';
export { eventPass, isEventPass } from './pass';
export { awardPrizes } from './prizes';
export { type EventReport, type ReportedPairing, type ReportedStanding, reportEvent } from './report';
export { addPlayer, correctResult, dropPlayer } from './rulings';
