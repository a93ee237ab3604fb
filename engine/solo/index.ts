// Playing alone: the campaign and draft runs.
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
export { dealForGuest, FIRST_GUEST_RULES, GUEST_ENCOUNTERS, type GuestGame } from './guest';
export { judgeGuestGame } from './judge';
export { dealOffers, draftDeck, isRunOver, RIVALS, RUN, runGold } from './runs';
export { cardsInPlay, dealEncounter, describeTwist, scenarioOf } from './twist';
