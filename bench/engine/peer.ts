import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Internal from 'boardgame.io/internal';
import { perform, type Command, type GameState } from '@/engine';
import type { Host } from './games';

// Outside production the reducer also checks every state for serialisability, which would be unfair to it.
Object.assign(process.env, { NODE_ENV: 'production' });

// The package's entries are folders, which only CommonJS resolves.
const { CreateGameReducer, InitializeGame }: typeof Internal = createRequire(import.meta.url)('boardgame.io/internal');

/** The same rules as a boardgame.io game, written as its guide has it: a move changes the draft `G`. */
const game: Game<GameState, Record<string, unknown>, GameState> = {
  disableUndo: true,
  setup: (_, opening) => {
    if (!opening) throw new Error('The benchmark supplies the opening position.');
    return opening;
  },
  moves: { command: ({ G }, command: Command) => perform(G, command) },
};

const reducer = CreateGameReducer({ game });

/** The rules keep track of turns, so the framework is spared its own turn changes. */
export const boardgameIo: Host = (opening) => {
  let state = InitializeGame({ game, numPlayers: 2, setupData: opening });
  return (command) => {
    state = reducer(state, {
      type: 'MAKE_MOVE',
      payload: { type: 'command', args: [command], playerID: '0' },
    });
    return state.G;
  };
};
