import {
  apply,
  describeRules,
  eventsFor,
  startGame,
  viewFor,
  type CardView,
  type Command,
  type GameEvent,
  type GameState,
  type Setup,
  type View,
} from '@/engine';
import { printable } from '@/engine/text';
import type { Screen } from '../io/screen';
import { drawBoard, drawHand, drawStack } from './draw';
import { help } from './help';
import type { Input } from './input';
import { type Instruction, parseInstruction, Refused } from './instruction';
import { type Names, narrate, verdict } from './narrate';
import { minionAt, resolve } from './resolve';

const LONGEST_NAME = 100;

/** Takes the second seat in place of a person. */
export interface TerminalBot {
  name: string;
  /** Its next commands, which may stop short of the end of its turn. */
  plan: (view: View) => Command[];
}

interface TerminalTable {
  names: Names;
  screen: Screen;
  opponent?: TerminalBot;
}

/** Plays one game, to its result or until the players quit. */
export async function playGame(setup: Setup, input: Input, screen: Screen, opponent?: TerminalBot): Promise<void> {
  const first = await askName(1, input);
  const second = first && (opponent?.name ?? (await askName(2, input)));
  if (!first || !second) return;

  const table: TerminalTable = { names: [first, second], screen, opponent };
  const opening = startGame(setup);
  let { state } = opening;
  if (state.ruleset.version > 1)
    screen.print(
      ...describeRules(state.ruleset)
        .filter(({ name }) => name !== 'Magic')
        .map(({ text }) => text),
    );
  tell(opening.events.slice(opening.events.findIndex(({ type }) => type === 'turn-started')), state, table);
  if (input.interactive) screen.print(...drawHand(handOf(state), state.ruleset, screen), 'Type help for the commands.');

  while (!state.result) {
    if (opponent && state.active === 1) {
      for (const command of opponent.plan(viewFor(state, 1))) state = carryOut(command, state, table);
      continue;
    }
    const line = await input.read(
      `${screen.paint('strong', table.names[state.active])} (${state.players[state.active].magic} magic)> `,
    );
    const next = line === null ? 'quit' : answer(line, state, table);
    if (next === 'quit') return;
    state = next;
  }
  screen.print(screen.paint('strong', verdict(state.result, table.names)));
}

async function askName(player: number, input: Input): Promise<string | null> {
  const line = await input.read(`Player ${player}, your name: `);
  return line === null ? null : printable(line, LONGEST_NAME) || `Player ${player}`;
}

function answer(line: string, state: GameState, table: TerminalTable): GameState | 'quit' {
  if (line.trim() === '') return state;
  try {
    return obey(parseInstruction(line), state, table);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    table.screen.print(table.screen.paint('refusal', error.message));
    return state;
  }
}

function obey(instruction: Instruction, state: GameState, table: TerminalTable): GameState | 'quit' {
  const { names, screen } = table;
  const view = viewFor(state, state.active);
  const show = (lines: string[]): GameState => {
    screen.print(...lines);
    return state;
  };
  switch (instruction.type) {
    case 'quit':
      return 'quit';
    case 'help':
      return show(help(state.options.testing));
    case 'hand':
      return show(drawHand(handOf(state), state.ruleset, screen));
    case 'board':
      return show(drawBoard(view, names, screen));
    case 'inspect':
      return show(
        drawStack(minionAt(view, instruction.seat ?? state.active, instruction.position), state.ruleset, screen),
      );
    default:
      return carryOut(resolve(instruction, view), state, table);
  }
}

function carryOut(command: Command, before: GameState, table: TerminalTable): GameState {
  const outcome = apply(before, command);
  if (!outcome.ok) throw new Refused(outcome.refusal.message);
  const { state, events } = outcome;
  const { names, screen, opponent } = table;
  tell(events, state, table);
  if (command.type === 'draw' && events.length === 0)
    screen.print('Nothing is drawn: the hand is full or the deck is empty.');
  if (command.type === 'end' && !state.result && !(opponent && state.active === 1)) {
    screen.print(...drawBoard(viewFor(state, state.active), names, screen));
  }
  return state;
}

/** Narrates to whoever has the keyboard. The result is left to the verdict, unless its reason needs saying. */
function tell(events: GameEvent[], state: GameState, { names, screen, opponent }: TerminalTable): void {
  const told = events.filter((event) => event.type !== 'game-ended' || event.result.reason !== 'life');
  screen.print(...narrate(eventsFor(told, opponent ? 0 : state.active), names, state.ruleset, screen));
}

function handOf(state: GameState): CardView[] {
  return viewFor(state, state.active).players[state.active].hand ?? [];
}
