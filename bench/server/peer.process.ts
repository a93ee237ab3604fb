// boardgame.io's server, hosting the same rules. With a URL as its argument it stores games by bgio-postgres.
import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import type * as Boardgame from 'boardgame.io/server';
import {
  applyMove,
  CURRENT_RULESET,
  deal,
  legalCommands,
  onlineOptions,
  plainCopies,
  replay,
  seededRandom,
  viewFor,
  type Command,
  type GameState,
  type Move,
} from '@/engine';
import { cpuSeconds } from '../report';

const require = createRequire(import.meta.url);
const { Server }: typeof Boardgame = require('boardgame.io/server');
const { PostgresStore } = require('bgio-postgres');

/** The smallest state that holds a whole game. Our engine's own would make the peer store card definitions too. */
interface Stored {
  seed: number;
  log: Move[];
}

const deck = plainCopies(CURRENT_RULESET.starters[0]?.cards ?? []);
/** Spares the peer a replay for each move, as our server's cache spares us. */
const positions = new Map<number, { seq: number; state: GameState }>();

function stateOf({ seed, log }: Stored): GameState {
  const known = positions.get(seed);
  if (known?.seq === log.length) return known.state;
  return replay(deal(CURRENT_RULESET, [deck, deck], onlineOptions(CURRENT_RULESET), seededRandom(seed)), log).state;
}

const seatOf = (playerID: string | null): 0 | 1 => (playerID === '0' ? 0 : 1);

const game: Game<Stored, Record<string, unknown>, number> = {
  name: 'sorcery',
  disableUndo: true,
  setup: (_, seed = 0) => ({ seed, log: [] }),
  // The rules keep track of turns, so the framework is spared its own turn changes.
  turn: { activePlayers: { all: 'playing' }, stages: { playing: {} } },
  moves: {
    command({ G, playerID }, command: Command) {
      const move = { author: seatOf(playerID), command };
      const outcome = applyMove(stateOf(G), move);
      if (!outcome.ok) return 'INVALID_MOVE';
      positions.set(G.seed, { seq: G.log.push(move), state: outcome.state });
    },
  },
  endIf: ({ G }) => stateOf(G).result ?? undefined,
  playerView({ G, playerID }) {
    const [state, seat] = [stateOf(G), seatOf(playerID)];
    return { view: viewFor(state, seat), legal: state.active === seat ? legalCommands(state) : [] };
  },
};

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } }) : undefined;
const server = Server({ games: [game], db, origins: false });
// The framework's own `run` would listen on every interface.
await server.db.connect();
const listen = server.app.listen.bind(server.app);
Object.assign(server.app, { listen: (at: number, ready: () => void) => listen(at, '127.0.0.1', ready) });
await server.run(Number(port));

process.on('message', () => process.send?.(cpuSeconds()));
process.on('disconnect', () => process.exit(0));
process.send?.('ready');
