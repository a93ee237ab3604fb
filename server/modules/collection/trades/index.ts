import './notices';

export { answerOffer } from './answer';
export { exportTrades, listTrades, waitingOffers } from './list';
export { bindersOf, makeOffer } from './offer';
export { expireTrades, withdrawTrades } from './status';
