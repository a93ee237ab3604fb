import type { CardId, GameEvent, Result } from '@/engine';

export type Mode = 'ranked' | 'casual' | 'challenge' | 'bot';
export type Outcome = 'win' | 'loss' | 'draw' | 'aborted';

export interface FinishedSeat {
  /** Null for a bot. */
  accountId: string | null;
  botLevel: string | null;
  deckId: string | null;
  deckName: string;
  /** Whether the deck was legal for the queues and wholly owned when the game began. */
  deckOwned: boolean;
  cards: CardId[];
  outcome: Outcome;
  /** How many commands this seat gave. */
  commands: number;
}

/** What ratings, rewards and statistics are told, inside the transaction that ends a game. */
export interface FinishedGame {
  id: string;
  mode: Mode;
  /** A challenge that allowed any deck, which pays no rewards. */
  anyDeck: boolean;
  result: Result;
  turns: number;
  endedAt: Date;
  seats: [FinishedSeat, FinishedSeat];
  /** All that happened, hidden cards included. */
  events: GameEvent[];
}
