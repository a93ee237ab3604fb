import { On, type Traits, type Trigger } from '../cards/definition';
import { costFor } from '../rulesets/schools';
import { cardView } from './piece-views';
import type { Seat } from './result';
import { refTo } from './source';
import { holds } from './measures';
import { changeCharges, finish, pay } from './players';
import { otherSeat, type GameState, type Minion, type Piece, type Player, type Source } from './state';

function traitsOf(piece: Piece): Traits {
  return piece.kind === 'minion' ? piece.traits : piece.card.definition.traits;
}

/** Adds a player's listening cards to a list, which is made only when there is one: most events have none. */
function withListeners(found: Piece[] | null, { minions, ritual }: Player, on: number): Piece[] | null {
  for (const minion of minions) if (minion.traits.listensTo & on) found = adding(found, minion);
  return ritual && ritual.card.definition.traits.listensTo & on ? adding(found, ritual) : found;
}

function adding(pieces: Piece[] | null, piece: Piece): Piece[] {
  if (!pieces) return [piece];
  pieces.push(piece);
  return pieces;
}

function concerns({ whose }: Trigger, piece: Source, seat: Seat, subject: Minion | null): boolean {
  switch (whose) {
    case 'any':
      return true;
    case 'friend':
      return seat === piece.seat;
    case 'enemy':
      return seat !== piece.seat;
    case 'self':
      return subject === piece;
    case 'other-friend':
      return seat === piece.seat && subject !== piece;
  }
}

/** A piece that has left, has lost the trigger or can't pay for it since the event happened is skipped. */
function canFire(state: GameState, piece: Piece, trigger: Trigger): boolean {
  if (piece.kind === 'minion') return piece.presence !== 'gone' && piece.traits.triggers.includes(trigger);
  return state.players[piece.seat].ritual === piece && piece.charges >= activationCost(piece);
}

function activationCost({ card: { definition } }: Piece): number {
  return definition.type === 'ritual' ? definition.activationCost : 0;
}

function fire(state: GameState, piece: Piece, { ability }: Trigger, subject: Minion | null): void {
  if (++state.triggersFired > state.ruleset.triggerLimit || state.triggersOpen === state.ruleset.nestingLimit) {
    return finish(state, { winner: null, reason: 'trigger-limit' });
  }
  if (state.events && state.events.length > state.eventLimit) {
    return finish(state, { winner: null, reason: 'length-limit' });
  }
  state.events?.push({ type: 'triggered', ...refTo(piece), text: ability.text });
  if (piece.kind === 'ritual') changeCharges(state, piece, -activationCost(piece), null);
  state.triggersOpen++;
  state.resolve(state, ability, piece, subject);
  state.triggersOpen--;
}

/** Nothing more reacts to an event once the game is over, or the minion that it is about has left. */
function isPast(state: GameState, on: number, subject: Minion | null): boolean {
  return state.result !== null || (subject !== null && subject.presence !== 'present' && !(on & On.leave));
}

function tellPieces(state: GameState, pieces: Piece[], on: number, seat: Seat, subject: Minion | null): void {
  for (const piece of pieces) {
    for (const trigger of traitsOf(piece).triggers) {
      if (isPast(state, on, subject)) return;
      if (!(trigger.on & on) || !concerns(trigger, piece, seat, subject)) continue;
      if (canFire(state, piece, trigger) && holds(state, trigger.ability.condition, piece)) {
        fire(state, piece, trigger, subject);
      }
    }
  }
}

/** A snare that its owner can't pay for stays where it is, and leaves no trace of having heard its cue. */
function springSnares(state: GameState, owner: Player, on: number, seat: Seat, subject: Minion | null): void {
  for (const card of owner.faceDown) {
    const { definition } = card;
    const trigger = definition.type === 'snare' && definition.traits.triggers[0];
    const snare = { card, seat: owner.seat };
    if (isPast(state, on, subject)) return;
    if (!trigger || !(trigger.on & on) || !concerns(trigger, snare, seat, subject)) continue;
    const cost = costFor(state.ruleset, owner.sorcerer, definition);
    if (cost > owner.magic || !owner.faceDown.includes(card) || !holds(state, trigger.ability.condition, snare))
      continue;
    owner.faceDown = owner.faceDown.filter((each) => each !== card);
    state.events?.push({ type: 'sprung', ...refTo(snare), sprung: cardView(card), target: subject && refTo(subject) });
    pay(state, owner, cost);
    state.resolve(state, trigger.ability, snare, subject);
    dispatch(state, On.spring, owner.seat, null);
  }
}

/**
 * The one dispatcher. Tells the cards now on the board that `on` has happened to `seat`, or to its minion `subject`.
 * They react in APNAP order (the active player's minions and ritual, then the other's), each completely in turn. The
 * other player's snares come last.
 */
export function dispatch(state: GameState, on: number, seat: Seat, subject: Minion | null): void {
  const waiting = state.players[otherSeat(state.active)];
  const listeners = withListeners(withListeners(null, state.players[state.active], on), waiting, on);
  if (listeners) tellPieces(state, listeners, on, seat, subject);
  if (waiting.faceDown.length > 0) springSnares(state, waiting, on, seat, subject);
}
