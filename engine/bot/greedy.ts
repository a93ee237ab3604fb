import { HIDDEN } from '../cards/hidden';
import { canTuck } from '../rules/checks';
import { cloneState } from '../rules/clone';
import type { Command } from '../rules/commands';
import { perform } from '../rules/perform';
import type { Random } from '../rules/random';
import { type Card, createCard, type GameState, otherSeat } from '../rules/state';
import { costFor } from '../rulesets/schools';
import { actions, after, END, LONGEST_TURN, type Meter } from './actions';
import { evaluate, PLAIN, type Style } from './evaluation';
import { commandsOf, searchLines } from './lines';
import { mayKillNow, partOf, threatOf } from './threat';

/** The chance, before each command, that the novice overlooks whatever it could still do. */
const NOVICE_LAPSE = 0.12;
/** An opening hand keeps the cards that cost this much or less. */
const EARLY_COST = 3;
const KILL_NODES = 100;

/** Whether a patient player is saving the card for a kill. */
function isSaved(state: GameState, card: Card, { patient, undrawn }: Style): boolean {
  return !!patient && partOf(card.definition, state.ruleset) !== null && threatOf(state, state.active, undrawn) > 0;
}

/** The card that has been stuck in the hand for longest goes, if one may. */
function ending(state: GameState, style = PLAIN): Command {
  const { hand } = state.players[state.active];
  const oldest = canTuck(state) && (hand.find((card) => !isSaved(state, card, style)) ?? hand[0]);
  return oldest ? { type: 'end', tuck: oldest.id } : END;
}

/** Looks for a hand with something to play early. */
export function redrawFor(state: GameState, style: Style): Command | undefined {
  const { ruleset } = state;
  const { redraw, hand, magic, sorcerer } = state.players[state.active];
  if (redraw === null || style.forgets?.includes('redraw')) return undefined;
  const within = (most: number, { definition }: Card): boolean => costFor(ruleset, sorcerer, definition) <= most;
  const hasMinion = (most: number): boolean =>
    hand.some((card) => card.definition.type === 'minion' && within(most, card));
  if (!ruleset.chosenRedraw)
    return hasMinion(magic) || hand.some((card) => isSaved(state, card, style)) ? undefined : { type: 'redraw' };
  const isKept = (card: Card): boolean =>
    within(EARLY_COST, card) && (card.definition.type !== 'enchantment' || hasMinion(EARLY_COST));
  const cards = hand.filter((card) => !isKept(card)).map(({ id }) => id);
  return cards.length > 0 ? { type: 'redraw', cards } : undefined;
}

/** The position without what the opponent has set, for a bot that is handed the whole of it. */
function unwarned(state: GameState): GameState {
  if (state.players[otherSeat(state.active)].faceDown.every(({ definition }) => definition === HIDDEN)) return state;
  const copy = cloneState(state);
  const enemy = copy.players[otherSeat(state.active)];
  enemy.faceDown = enemy.faceDown.map(() => createCard(HIDDEN));
  return copy;
}

function actionsInMind(state: GameState, { forgets }: Style): Command[] {
  return forgets ? actions(state).filter(({ type }) => !forgets.includes(type)) : actions(state);
}

function bestAction(state: GameState, acting: boolean, meter: Meter, style: Style): Command | undefined {
  let best: Command | undefined;
  let bestScore = evaluate(state, state.active, acting, style);
  for (const command of actionsInMind(state, style)) {
    const score = evaluate(after(state, command, meter), state.active, acting, style);
    if (score <= bestScore) continue;
    best = command;
    bestScore = score;
  }
  return best;
}

/** The command after which the position looks best. Unspent actions count for something until they are all that is left. */
export function greedyCommand(position: GameState, meter: Meter, style = PLAIN): Command {
  const state = unwarned(position);
  const kill = style.patient && mayKillNow(state) && searchLines(state, KILL_NODES, meter).lethal;
  const best = (kill && commandsOf(kill)[0]) || redrawFor(state, style) || bestAction(state, true, meter, style);
  if (best) return best;
  const unspent = state.players[state.active].minions.some(({ actions, attack }) => actions > 0 && attack > 0);
  return (unspent && bestAction(state, false, meter, style)) || ending(state, style);
}

/** Any command that does some good: a beginner's mistake, never self-harm. */
export function hastyCommand(state: GameState, meter: Meter, random: Random, style = PLAIN): Command | undefined {
  const worth = (position: GameState): number => evaluate(position, state.active, false, style);
  const now = worth(state);
  const useful = actionsInMind(state, style).filter((command) => worth(after(state, command, meter)) > now);
  return useful[Math.floor(random() * useful.length)];
}

export function noviceCommand(state: GameState, meter: Meter, random: Random): Command {
  return (random() >= NOVICE_LAPSE && hastyCommand(state, meter, random)) || ending(state);
}

/** Plays out the active player's turn in place. */
export function playGreedyTurn(state: GameState, meter: Meter, style = PLAIN): void {
  const { turn } = state;
  for (let played = 0; state.turn === turn && !state.result; played++) {
    perform(state, played < LONGEST_TURN ? greedyCommand(state, meter, style) : END);
    meter.nodes++;
  }
}
