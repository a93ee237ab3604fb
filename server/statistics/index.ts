import type { Transaction } from '../db';
import type { FinishedGame } from '../finished-game';

export const countGame: (tx: Transaction, game: FinishedGame) => Promise<void> = () => Promise.resolve();
