import type { School } from '../cards/definition';
import type { CardView, MinionView, RitualView } from '../rules/faces';
import type { Result, Seat } from '../rules/result';
import type { Options } from '../rules/state';
import type { RulesNamed } from '../rulesets';

export type Viewer = Seat | 'spectator';

export interface PlayerView {
  sorcerer: School | null;
  life: number;
  magic: number;
  handSize: number;
  /** Null when the viewer may not see it. */
  hand: CardView[] | null;
  deckSize: number;
  /** The viewer's own deck, sorted, and so in no telling order. Null for everyone else's. */
  undrawn: CardView[] | null;
  minions: MinionView[];
  ritual: RitualView | null;
  faceDownCount: number;
  /** Hidden as the hand is. */
  faceDown: CardView[] | null;
  /** The top card is last. */
  graveyard: CardView[];
  canRedraw: boolean;
}

/** All that one viewer may know of a position, as plain JSON. */
export interface View extends RulesNamed {
  viewer: Viewer;
  options: Options;
  turn: number;
  active: Seat;
  playedThisTurn: boolean;
  usedPower: boolean;
  commandsThisTurn: number;
  nextId: number;
  result: Result | null;
  players: [PlayerView, PlayerView];
}
