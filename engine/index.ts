export { FINISHES, RARITIES } from './cards/definition';
export type {
  Ability,
  CardDefinition,
  CardId,
  CardType,
  EnchantmentDefinition,
  Finish,
  Keyword,
  MinionDefinition,
  Modifier,
  Rarity,
  RitualDefinition,
  SetId,
  SpellDefinition,
  Traits,
  Trigger,
} from './cards/definition';
export { ARCHETYPES, BEST_CLASSIC_DECK, DEFAULT_DECK, STARTER_DECKS, type Recipe } from './cards/recipes';
export { card, CARDS, findCard, HIDDEN, KEYWORDS, SETS } from './cards/registry';
export { RULES_VERSION } from './cards/versions';

export { apply, applyMove, replay, type Outcome, type Replayed } from './rules/apply';
export { cloneState } from './rules/clone';
export type { Command, Ending, Move, Target } from './rules/commands';
export type { CardRef, GameEvent, MinionRef } from './rules/events';
export { legalCommands } from './rules/legal';
export { parseCommand, parseMove, parseResult } from './rules/parse';
export { perform } from './rules/perform';
export { seededRandom, shuffled, type Random } from './rules/random';
export type { Refusal, RefusalCode } from './rules/refusals';
export {
  CLASSIC_OPTIONS,
  deal,
  ONLINE_OPTIONS,
  openingState,
  plainCopies,
  startGame,
  TESTING_OPTIONS,
  type Copy,
  type Deal,
  type Setup,
} from './rules/setup';
export { createCard, HAND_LIMIT, otherSeat, RESULT_REASONS, ROW_LIMIT, STARTING_LIFE } from './rules/state';
export type { Card, GameState, Minion, Options, Player, Result, Ritual, Seat } from './rules/state';

export { describeEvent, describeResult } from './views/describe';
export { positionHash } from './views/hash';
export { cardFromView, stateFromView } from './views/rebuild';
export type { AbilityView, CardView, MinionView, PlayerView, RitualView, StepView, View, Viewer } from './views/view';
export { eventsFor, openView, viewFor } from './views/visibility';
