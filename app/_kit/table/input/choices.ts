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
    case 'set':
      return { source: 'set', target: `card:${command.card}`, command };
    case 'power':
      return { source: `power:${seat}`, target: aim(command.target, 'field'), command };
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

const holdsSnare = (state: GameState, id: number): boolean =>
  state.players[state.active].hand.some((card) => card.id === id && card.definition.type === 'snare');

/**
 * Any card is set by choosing the empty place first. One that can be picked up can also be taken there, and a snare is
 * set as other cards are played. The cards of a redraw are chosen in a panel.
 */
export function choicesFor(state: GameState, seat: Seat): Choice[] {
  const legal = state.active === seat ? legalCommands(state) : [];
  function targetsToSet(card: number): Spot[] {
    if (holdsSnare(state, card)) return ['field', 'set'];
    return legal.some((each) => each.type === 'play' && each.card === card) ? ['set'] : [];
  }
  return legal.flatMap((command): Choice[] => {
    const usual = command.type === 'redraw' && command.cards ? null : choiceOf(command, seat);
    if (!usual) return [];
    if (command.type !== 'set') return [usual];
    const source: Spot = `card:${command.card}`;
    return [...targetsToSet(command.card).map((target) => ({ source, target, command })), usual];
  });
}

/** The choices by which one command can be given. */
export function waysToGive(command: Command, choices: readonly Choice[], seat: Seat): Choice[] {
  const wanted = choiceOf(command, seat);
  return choices.flatMap((choice) => {
    const usual = choiceOf(choice.command, seat);
    return usual?.source === wanted?.source && usual?.target === wanted?.target ? { ...choice, command } : [];
  });
}

/** The command that pointing from one spot to another would mean, legal or not. Null if it means none. */
export function attemptOf(state: GameState, seat: Seat, source: Spot, target: Spot | null): Command | null {
  const { hand, faceDown, minions } = state.players[seat];
  const [kind, id = NaN, ability] = [source.split(':')[0], ...numbersIn(source)];
  const aim = target?.startsWith('card:') ? { target: numbersIn(target)[0] } : {};
  if (kind === 'end') return { type: 'end' };
  if (kind === 'ability') return { type: 'use', minion: id, ability, ...aim };
  if (source === `power:${seat}`) return { type: 'power', ...aim };
  if (source === 'set') return hand[0] ? { type: 'set', card: hand[0].id } : null;
  if (kind !== 'card') return null;
  if (holdsSnare(state, id)) return { type: 'set', card: id };
  if ([...hand, ...faceDown].some((card) => card.id === id)) return { type: 'play', card: id, ...aim };
  return minions.some(({ card }) => card.id === id) ? { type: 'attack', minion: id, ...aim } : null;
}

/** The engine's reason for refusing an attempt, or null if it would not. */
export function whyNot(state: GameState, seat: Seat, attempt: Command): string | null {
  if (!state.result && state.active !== seat) return 'It is not your turn.';
  const outcome = apply(state, attempt);
  return outcome.ok ? null : outcome.refusal.message;
}
