import type { CardId, GameEvent, GameState, Result } from '@/engine';
import type { Transaction } from '../../platform/db';
import type { Terms } from './terms';

export type Outcome = 'win' | 'loss' | 'draw' | 'aborted';

export interface FinishedSeat {
  /** Null for a bot. */
  accountId: string | null;
  botLevel: string | null;
  deckId: string | null;
  deckName: string;
  cards: CardId[];
  outcome: Outcome;
  /** How many commands this seat gave. */
  commands: number;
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

const FEWEST_COMMANDS = 3;

/** Whether the loser, or in a draw either player, hardly played. Such a game says nothing of a winner or of the cards. */
export function isUncontested({ result, seats }: { result: Result; seats: readonly { commands: number }[] }): boolean {
  if (result.reason === 'life') return false;
  return seats.some(({ commands }, seat) => seat !== result.winner && commands < FEWEST_COMMANDS);
}

/**
 * Hears of a game inside the transaction that ends it, which has locked the players' accounts. If one throws, the
 * game has not ended. `main.ts` lists them.
 */
export type EndingHandler = (tx: Transaction, game: FinishedGame) => Promise<void>;
