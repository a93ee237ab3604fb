import type { ReactNode } from 'react';
import type { Command, GameEvent, Seat, View } from '@/engine';
import type { MenuItem } from '../../ui/menu';

/** One row of a game's log as the viewer may see it. Row 0 holds the events of the game's start. */
export interface TableMove {
  seq: number;
  events: readonly GameEvent[];
}

export interface TablePlayer {
  name: string;
  /** The ids of a character's or a player's portrait, and of a card back. Without them, the usual ones. */
  portrait?: string | null;
  cardBack?: string | null;
  /** Small things shown beside the name: a clock, a rating, the connection, an emote. */
  status?: ReactNode;
}

export interface TableMenuItem extends MenuItem {
  /** A question to ask before `onSelect` is called. */
  confirm?: string;
}

/** Narrows the player to one command, and points it out. */
export interface Guide {
  command: Command | null;
  /** The answer to any other attempt. */
  reminder: string;
}

export interface TableProps {
  /** The position after the last of `moves`. Hands that it shows are drawn face up. */
  view: View;
  /** A move added at the end is animated. A jump, or a step back, is shown at once. */
  moves: readonly TableMove[];
  players: readonly [TablePlayer, TablePlayer];
  bottom: Seat;
  /**
   * Lets the viewer play the bottom seat. The table shows a move at once, and undoes it if this rejects.
   * It sends the next only when this has resolved. `seq` is the position that the command answers.
   */
  onCommand?: (command: Command, seq: number) => Promise<void>;
  /** A name under which the browser keeps unanswered commands, to send them after a reload. Read once. */
  outbox?: string;
  /** Opens on what the opponent has done since the viewer's last turn. Read once. */
  recaps?: boolean;
  menu?: readonly TableMenuItem[];
  /** Icon buttons beside the menu. */
  tools?: ReactNode;
  notice?: ReactNode;
  /** Without it, the end of the game opens no result screen. */
  result?: { details?: ReactNode; actions?: ReactNode };
  /** A bar under the table. */
  controls?: ReactNode;
  onLogSelect?: (seq: number) => void;
  guide?: Guide;
  /** How many times faster than usual to animate. */
  speed?: number;
  /** `container` fills a parent that has a height. */
  fill?: 'window' | 'container';
}

export const headOf = (moves: readonly TableMove[]): number => moves.at(-1)?.seq ?? 0;
