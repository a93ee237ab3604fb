import type { Command, GameEvent, View } from '@/engine';

/** One row of a game's log as the viewer may see it. Row 0 holds the events of the game's start. */
export interface TableMove {
  seq: number;
  events: readonly GameEvent[];
}

/**
 * All that the table knows of a game. `useServerSession` keeps one on the server, and `useLocalSession` in the browser.
 * The table works out the legal commands from the view, because it shows a move before the move is answered.
 */
export interface GameSession {
  /** The position after the last of `moves`. Hands that it shows are drawn face up. */
  view: View;
  /** A move added at the end is animated. A jump, or a step back, is shown at once. */
  moves: readonly TableMove[];
  /**
   * Lets the viewer play the bottom seat. The table shows a move at once, and undoes it if this rejects.
   * It sends the next only when this has resolved. `seq` is the position that the command answers.
   */
  submit?: (command: Command, seq: number) => Promise<void>;
  /** A name under which the browser keeps unanswered commands, to send them after a reload. Read once. */
  outbox?: string;
}

export const headOf = (moves: readonly TableMove[]): number => moves.at(-1)?.seq ?? 0;
