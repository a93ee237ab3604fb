import { apply, type Command, type GameState, legalCommands, otherSeat, type Seat } from '@/engine';
import { numbersIn, type Spot } from './spots';

/** A command as the player gives it: pick up `source`, then point at `target`. Some need only the first. */
export interface Choice {
  source: Spot;
  target: Spot | null;
  command: Command;
}

export function choiceOf(command: Command, seat: Seat): Choice | null {
  const aim = (target: number | undefined, otherwise: Spot): Spot =>
    target === undefined ? otherwise : `card:${target}`;
  switch (command.type) {
    case 'play':
      return { source: `card:${command.card}`, target: aim(command.target, 'field'), command };
    case 'attack':
      return { source: `card:${command.minion}`, target: aim(command.target, `hero:${otherSeat(seat)}`), command };
    case 'use':
      return {
        source: `ability:${command.minion}:${command.ability ?? 0}`,
        target: aim(command.target, 'field'),
        command,
      };
    case 'redraw':
      return { source: 'redraw', target: null, command };
    case 'end':
      if (command.tuck === undefined) return { source: 'end', target: null, command };
      return { source: 'tuck', target: `card:${command.tuck}`, command };
    case 'draw':
    case 'discard':
      return null;
  }
}

export function choicesFor(state: GameState, seat: Seat): Choice[] {
  return state.active === seat ? legalCommands(state).flatMap((command) => choiceOf(command, seat) ?? []) : [];
}

/** The command that pointing from one spot to another would mean, legal or not. Null if it means none. */
export function attemptOf(state: GameState, seat: Seat, source: Spot, target: Spot | null): Command | null {
  const { hand, minions } = state.players[seat];
  const [kind, id = NaN, ability] = [source.split(':')[0], ...numbersIn(source)];
  const aim = target?.startsWith('card:') ? { target: numbersIn(target)[0] } : {};
  if (kind === 'end') return { type: 'end' };
  if (kind === 'ability') return { type: 'use', minion: id, ability, ...aim };
  if (kind !== 'card') return null;
  if (hand.some((card) => card.id === id)) return { type: 'play', card: id, ...aim };
  return minions.some(({ card }) => card.id === id) ? { type: 'attack', minion: id, ...aim } : null;
}

/** The engine's reason for refusing an attempt, or null if it would not. */
export function whyNot(state: GameState, seat: Seat, attempt: Command): string | null {
  if (!state.result && state.active !== seat) return 'It is not your turn.';
  const outcome = apply(state, attempt);
  return outcome.ok ? null : outcome.refusal.message;
}
