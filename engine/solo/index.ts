// Playing alone: the campaign, draft runs and the ladder.
export {
  type Chapter,
  CHAPTERS,
  type Encounter,
  ENCOUNTERS,
  type Feat,
  featsOf,
  findEncounter,
  isOpen,
  nextEncounter,
} from './campaign';
export { CHARACTERS } from './characters';
export { HERO } from './goals';
export { dealForVisitor, FIRST_VISITOR_RULES, VISITOR_ENCOUNTERS, type VisitorGame } from './visitor';
export { judgeVisitorGame } from './judge';
export { findRung, LADDER, nearestRung, type Rung } from './ladder';
export { dealOffers, draftDeck, isRunOver, RIVALS, RUN, runGold } from './runs';
export { cardsInPlay, dealEncounter, describeTwist, foeCards, scenarioOf } from './twist';
