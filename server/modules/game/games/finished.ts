import type { CardId, GameEvent, GameState, Move, Result, Seat } from '@/engine';
import type { Transaction } from '@/server/platform/db';
import type { Terms } from './terms';

export type SeatOutcome = 'win' | 'loss' | 'draw' | 'aborted';

/** How much a seat did in a game. */
export interface Effort {
  /** How many commands the seat gave, not counting a concession. */
  commands: number;
  /** Whether it did nothing but end turns: it never played a card, attacked or used an ability. */
  onlyPassed: boolean;
}

export interface FinishedSeat extends Effort {
  /** Null for a bot. */
  accountId: string | null;
  botLevel: string | null;
  isBotAccount: boolean;
  deckId: string | null;
  deckName: string;
  cards: CardId[];
  outcome: SeatOutcome;
}

export interface FinishedGame {
  id: string;
  terms: Terms;
  rulesVersion: number;
  result: Result;
  turns: number;
  endedAt: Date;
  seats: [FinishedSeat, FinishedSeat];
  /** All that happened, hidden cards included. */
  events: GameEvent[];
  /** The final position. */
  state: GameState;
}

/** The commands that are more than a pass. */
export const PLAYS: readonly Move['command']['type'][] = ['play', 'set', 'power', 'attack', 'use'];

export function effortOf(log: readonly Move[], seat: Seat): Effort {
  const given = log.filter(({ author, command }) => author === seat && command.type !== 'concede');
  return { commands: given.length, onlyPassed: !given.some(({ command }) => PLAYS.includes(command.type)) };
}

const FEWEST_COMMANDS = 3;

/**
 * Whether the game was hardly played, and so says nothing of a winner or of the cards. A win on life counts however
 * little the loser did, or a player who is losing could deny it by sitting still.
 */
export function isUncontested({ result, seats }: { result: Result; seats: readonly Effort[] }): boolean {
  const wonOnLife = result.reason === 'life' && result.winner !== null;
  return seats.some(({ commands, onlyPassed }, seat) =>
    seat === result.winner ? onlyPassed : !wonOnLife && (onlyPassed || commands < FEWEST_COMMANDS),
  );
}

/**
 * Runs inside the transaction that ends a game, with the players' accounts locked. If a handler throws, the game has
 * not ended. A module lists its handlers in `endings`.
 */
export type EndingHandler = (tx: Transaction, game: FinishedGame) => Promise<void>;
