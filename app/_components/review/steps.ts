import { apply, type Command, describeEvent, type GameState, type Move, replay, type Setup } from '@/engine';

export type Names = readonly [string, string];

/** One command of a line, with its words. */
export interface Step {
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

const HEADLINES = new Set(['played', 'attacked', 'used', 'tucked', 'redrew']);

/** A line in the words of the log. Unless `toTheEnd`, it stops at a draw, which the player could not have foreseen. */
export function stepsOf(start: GameState, line: readonly Command[], names: Names, toTheEnd = true): Step[] {
  const steps: Step[] = [];
  let state = start;
  for (const command of line) {
    const outcome = apply(state, command);
    if (!outcome.ok) break;
    const headline = outcome.events.find(({ type }) => HEADLINES.has(type));
    steps.push({ command, text: (headline && describeEvent(headline, names, state.ruleset)) ?? 'End the turn.' });
    if (!toTheEnd && outcome.events.some(({ type }) => type === 'drew')) break;
    state = outcome.state;
  }
  return steps;
}
