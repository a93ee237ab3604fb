import { inspect } from 'node:util';
import {
  apply,
  type GameEvent,
  type GameState,
  legalCommands,
  otherSeat,
  parseCommand,
  rulingOnLength,
  type Seat,
  type Setup,
  startGame,
  viewFor,
} from '@/engine';
import { printable } from '@/engine/text';
import { type BotThread, Forfeit } from './contender';

export interface RefereedGame {
  winner: Seat | null;
  forfeit?: { seat: Seat; turn: number; reason: string };
}

const shown = (value: unknown): string => printable(inspect(value, { breakLength: Infinity }), 200);

function applyAnswer(state: GameState, answer: unknown, seat: Seat): { state: GameState; events: GameEvent[] } {
  const command = parseCommand(answer);
  if (!command) throw new Forfeit(`answered ${shown(answer)}, which is not a command`);
  if (state.active !== seat) throw new Forfeit(`played ${shown(command)} after ending its turn`);
  const outcome = apply(state, command);
  if (!outcome.ok) throw new Forfeit(`played ${shown(command)}, which is illegal: ${outcome.refusal.message}`);
  return outcome;
}

/** Plays one game as the site would: each bot sees only its own view, and a game that grows too long is drawn. */
export async function referee(
  setup: Setup,
  bots: readonly [BotThread, BotThread],
  seed: number,
): Promise<RefereedGame> {
  let { state } = startGame(setup);
  let { active: seat, turn } = state;
  let [moves, events] = [0, 0];
  try {
    for (seat of [0, 1] as const) await bots[seat].load();
    while (!state.result && !rulingOnLength(moves, events)) {
      ({ active: seat, turn } = state);
      const answer = await bots[seat].choose({ view: viewFor(state, seat), legal: legalCommands(state), seed });
      for (const command of Array.isArray(answer) && answer.length > 0 ? answer : [answer]) {
        const outcome = applyAnswer(state, command, seat);
        [state, moves, events] = [outcome.state, moves + 1, events + outcome.events.length];
        // The rest of the list was chosen without knowing of the snare.
        if (state.result || outcome.events.some(({ type }) => type === 'sprung')) break;
      }
    }
    return { winner: state.result?.winner ?? null };
  } catch (error) {
    if (!(error instanceof Forfeit)) throw error;
    return { winner: otherSeat(seat), forfeit: { seat, turn, reason: error.message } };
  }
}
