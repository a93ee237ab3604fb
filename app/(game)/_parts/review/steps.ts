import {
  apply,
  type CardId,
  type Command,
  type GameEvent,
  type GameState,
  type Move,
  replay,
  type Seat,
  type Setup,
} from '@/engine';

/** One command of a line, with its words. */
export interface DescribedCommand {
  command: Command;
  text: string;
}

export function positionAt(setup: Setup, moves: readonly Move[], seq: number): GameState {
  return replay(setup, moves.slice(0, seq)).state;
}

/** What the player did from a position until the end of that turn. */
export function restOfTurn(moves: readonly Move[], seq: number): Command[] {
  const commands: Command[] = [];
  for (const { command } of moves.slice(seq)) {
    if (command.type === 'concede' || command.type === 'adjudicate') break;
    commands.push(command.type === 'timeout' ? { type: 'end' } : command);
    if (commands.at(-1)?.type === 'end') break;
  }
  return commands;
}

/** The words for an event that stands for a whole command. They name no player, so that they fit a narrow column. */
function instruction(event: GameEvent, { ruleset, active, players }: GameState, command: Command): string | undefined {
  const named = ({ card, seat = active }: { card: CardId; seat?: Seat }): string =>
    `${seat === active ? '' : 'the enemy '}${ruleset.card(card).name}`;
  const on = (target: Parameters<typeof named>[0] | null): string => (target ? ` on ${named(target)}` : '');
  switch (event.type) {
    case 'played':
      return `Play ${named(event)}${on(event.target)}.`;
    case 'attacked':
      return `Attack ${event.target ? ruleset.card(event.target.card).name : 'the opponent'} with ${named(event)}.`;
    case 'used':
    case 'invoked':
      return `Use ${named(event)}${on(event.target)}.`;
    case 'tucked':
      return `Tuck ${event.tucked ? named(event.tucked) : 'a card'}, and end the turn.`;
    case 'set':
      return `Set ${event.set ? named(event.set) : 'a card'} face down.`;
    case 'redrew': {
      const swapped = players[active].hand.filter(({ id }) => command.type === 'redraw' && command.cards?.includes(id));
      return `Redraw ${swapped.map(({ definition }) => definition.name).join(', ') || 'the hand'}.`;
    }
    default:
      return undefined;
  }
}

/** A line as instructions. Unless `toTheEnd`, it stops at a draw or a snare, which the player could not have foreseen. */
export function stepsOf(start: GameState, line: readonly Command[], toTheEnd = true): DescribedCommand[] {
  const steps: DescribedCommand[] = [];
  let state = start;
  for (const command of line) {
    const outcome = apply(state, command);
    if (!outcome.ok) break;
    const text = outcome.events.map((event) => instruction(event, start, command)).find(Boolean);
    steps.push({ command, text: text ?? 'End the turn.' });
    if (!toTheEnd && outcome.events.some(({ type }) => type === 'drew' || type === 'sprung')) break;
    state = outcome.state;
  }
  return steps;
}
