export { FINISHES } from './cards/definition';
export type { CardDefinition, CardId, CardType, Finish, Rarity, School, SetId } from './cards/definition';
export { HIDDEN } from './cards/hidden';
export { KEYWORDS } from './cards/keywords';
export { CARD_TYPES, RARITIES, SCHOOLS } from './cards/spec';

export { CURRENT_RULESET, RULESET_1, RULESET_2, RULESETS, rulesetOf, type RulesNamed } from './rulesets';
export type { Recipe } from './rulesets/recipe';
export { BEST_CLASSIC_DECK, DEFAULT_DECK } from './rulesets/recipes-1';
export { changesIn, describeRules } from './rulesets/differences';
export { incomeOn, inTruce, tollOn, type CardSet, type Ruleset } from './rulesets/ruleset';
export { costFor, powerOf, sorcererSoFar, usualSorcerer } from './rulesets/schools';

export { apply, applyMove, chronicle, replay } from './rules/apply';
export { isWatched, mayPayForSnare } from './rules/checks';
export { cloneState } from './rules/clone';
export type { Command, Ending, Move } from './rules/commands';
export type { CardRef, GameEvent } from './rules/events';
export type { AbilityView, CardView, MinionView, RitualView, StepView } from './rules/faces';
export { legalCommands } from './rules/legal';
export { moveSchema, parseCommand, resultSchema, setupSchema } from './rules/parse';
export { applyWithinLimits, LARGEST_WITH_OWN_CARDS, LONGEST_GAME, rulingOnLength } from './rules/length';
export { perform } from './rules/perform';
export { seededRandom, shuffled, type Random } from './rules/random';
export { RESULT_REASONS, type Result, type Seat } from './rules/result';
export {
  CLASSIC_OPTIONS,
  deal,
  onlineOptions,
  openingState,
  plainCopies,
  startGame,
  TESTING_OPTIONS,
  type Copy,
  type Deal,
  type Setup,
} from './rules/setup';
export { otherSeat, type GameState, type Options, type Player } from './rules/state';

export { viewAfter } from './views/advance';
export { describeEvent, describeResult } from './views/describe';
export { positionHash } from './views/hash';
export { stateFromView } from './views/rebuild';
export type { PlayerView, View, Viewer } from './views/view';
export { eventsFor, openView, viewFor } from './views/visibility';
