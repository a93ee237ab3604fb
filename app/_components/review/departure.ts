import { apply, type Command, describeEvent, type GameState, type Move, replay, type Setup } from '@/engine';
import type { BotLevel } from '@/engine/bot/levels';

export type Names = [string, string];

/** One command of a suggested line, with its words. */
export interface Step {
  command: Command;
  text: string;
}

/** A position of a finished game, from which the seat that is to move plays on against a bot. */
export interface Departure {
  state: GameState;
  names: Names;
  level: BotLevel;
  /** What to play first. It may be empty. */
  line: readonly Step[];
}

export function positionAt(setup: Setup, moves: readonly Move[], seq: number): GameState {
  return replay(setup, moves.slice(0, seq)).state;
}

const HEADLINES = new Set(['played', 'attacked', 'used', 'tucked']);

/** A line in the words of the log. It stops at a draw, which the player could not have foreseen. */
export function stepsOf(start: GameState, line: readonly Command[], names: Names, toTheEnd: boolean): Step[] {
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
