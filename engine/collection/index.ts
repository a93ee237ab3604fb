// The rules of collecting, which the server enforces and the pages explain.
export { BUILT_IN_DECKS, nearestArchetype } from './built-in';
export { deckCode, readDeckCode } from './deck-code';
export { earnings, type Earning, type EarningsSoFar } from './earnings';
export { dustValue, ECONOMY } from './economy';
export { fillDeck, guessDeck } from './fill';
export {
  ANY_DECK_SIZE,
  deckFaults,
  type Format,
  FORMAT_IDS,
  type FormatId,
  type GameFormatId,
  formatOnSite,
  FORMATS,
  isRatedFormat,
  missingCopies,
  type Owned,
} from './formats';
export { readDeckOrCode } from './import';
export {
  checkDeck,
  craftingCost,
  DECK_SIZE,
  decksBrokenBy,
  EVERY_CARD,
  LONGEST_DECK_NAME,
  playableSet,
  sparesFor,
  type DeckCheck,
} from './legality';
export { completion, MOST_PACKS_AT_ONCE, neediestSet, rollPack, type Luck, type Pull } from './packs';
export { questsFor, type QuestFacts } from './quests';
export { TRADE_LIMITS } from './trading';
