import { On, type Traits, type Trigger } from '../cards/definition';
import type { Seat } from './result';
import { refTo } from './source';
import { holds } from './measures';
import { changeCharges, finish } from './players';
import { otherSeat, type GameState, type Minion, type Piece, type Player } from './state';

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

function concerns({ whose }: Trigger, piece: Piece, seat: Seat, subject: Minion | null): boolean {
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

/**
 * The one dispatcher. Tells the cards now on the board that `on` has happened to `seat`, or to its minion `subject`.
 * They react in APNAP order (the active player's minions and ritual, then the other's), each completely in turn.
 */
export function dispatch(state: GameState, on: number, seat: Seat, subject: Minion | null): void {
  const active = withListeners(null, state.players[state.active], on);
  const listeners = withListeners(active, state.players[otherSeat(state.active)], on);
  if (!listeners) return;
  for (const piece of listeners) {
    for (const trigger of traitsOf(piece).triggers) {
      if (state.result || (subject && subject.presence !== 'present' && !(on & On.leave))) return;
      if (!(trigger.on & on) || !concerns(trigger, piece, seat, subject)) continue;
      if (canFire(state, piece, trigger) && holds(state, trigger.ability.condition, piece)) {
        fire(state, piece, trigger, subject);
      }
    }
  }
}
