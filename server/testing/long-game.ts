import { eq } from 'drizzle-orm';
import {
  applyMove,
  type Command,
  legalCommands,
  type Move,
  onlineOptions,
  plainCopies,
  type Ruleset,
  type Setup,
  startGame,
  type View,
  viewFor,
} from '@/engine';
import { games, moves as movesTable } from '../modules/game';
import type { Database } from '../platform/db';

/** For a game in the format Anything. Played by `pileOn`, it makes the most moves, and the largest positions, that we know of. */
export const LONG_DECK = [...Array<string>(6).fill('the-illuminator'), ...Array<string>(54).fill('haste')];

/** Hastens one Illuminator, and spends all its actions on enchanting itself. Nobody is ever attacked. */
export function pileOn({ view, legal }: { view: View; legal: Command[] }): Command {
  const { minions, hand } = view.players[view.active];
  const host = minions[0]?.id;
  const illuminator = hand!.find(({ card }) => card === 'the-illuminator')?.id;
  const wanted = (command: Command) =>
    (command.type === 'play' && command.target === host) ||
    (command.type === 'use' && command.target === host && !command.ability) ||
    (command.type === 'play' && command.card === illuminator) ||
    (command.type === 'redraw' && !illuminator);
  const tuck = (command: Command) =>
    command.type === 'end' && command.tuck !== undefined && command.tuck !== illuminator;
  return legal.find(wanted) ?? legal.find(tuck) ?? { type: 'end' };
}

/** The first `most` moves of such a game, or all if it ends sooner. Each player begins with an Illuminator. */
export function longGame(ruleset: Ruleset, most: number) {
  const deck = { cards: plainCopies([...LONG_DECK.slice(5), ...LONG_DECK.slice(0, 5)]) };
  const setup: Setup = { rulesVersion: ruleset.version, options: onlineOptions(ruleset), decks: [deck, deck] };
  const moves: Move[] = [];
  let { state } = startGame(setup);
  while (moves.length < most && !state.result) {
    const move = {
      author: state.active,
      command: pileOn({ view: viewFor(state, state.active), legal: legalCommands(state) }),
    };
    const outcome = applyMove(state, move);
    if (!outcome.ok) throw new Error(outcome.refusal.message);
    moves.push(move);
    state = outcome.state;
  }
  return { setup, moves, state };
}

/** Puts these in the place of a game that has just begun. A server that has read the game will not notice. */
export async function storeGame(db: Database, gameId: string, { setup, moves }: { setup: Setup; moves: Move[] }) {
  await db.update(games).set({ setup }).where(eq(games.id, gameId));
  const rows = moves.map(({ author, command }, index) => ({
    gameId,
    seq: index + 1,
    author: author === 'server' ? null : author,
    command,
  }));
  if (rows.length > 0) await db.insert(movesTable).values(rows);
}
