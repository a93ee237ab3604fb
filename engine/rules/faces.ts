// What a card or a piece shows of itself, as plain JSON. Events and views are both made of these.
import type { CardId, Finish } from '../cards/definition';

/** A card off the board. A minion's numbers include its lasting changes; those of other cards are 0. */
export interface CardView {
  id: number;
  card: CardId;
  finish: Finish;
  attack: number;
  defence: number;
}

/** One line of how a minion's numbers came about. `attack` and `defence` are the running totals after it. */
export type StepView = { source: CardId; attack: number; defence: number } & (
  | { kind: 'enchantment'; id: number; finish: Finish }
  | { kind: 'damage' | 'gain'; attackChange: number; defenceChange: number }
);

export interface AbilityView {
  /** The current cost, with every surcharge. */
  cost: number;
  text: string;
  targeted: boolean;
}

/** A minion on the board, with its current numbers. */
export interface MinionView extends CardView {
  /** Its numbers on entering play, where `steps` begin. They differ from the printed ones if it was in play before. */
  base: { attack: number; defence: number };
  steps: StepView[];
  /** Oldest first. */
  enchantments: CardView[];
  actions: number;
  silenced: boolean;
  guard: boolean;
  anchored: boolean;
  ward: boolean;
  /** Whether it may attack only minions for the rest of this turn. */
  barred: boolean;
  /** The activated abilities that it has now. A `use` command names one by its place here. */
  abilities: AbilityView[];
  /** The texts of the triggers that it has now, its own and granted ones. */
  triggers: string[];
}

export interface RitualView {
  id: number;
  card: CardId;
  finish: Finish;
  charges: number;
}
