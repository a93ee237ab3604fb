import type { ReactNode } from 'react';
import type { Command, Seat } from '@/engine';
import type { MenuItem } from '../../ui/menu';
import type { GameSession } from './session';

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
  session: GameSession;
  players: readonly [TablePlayer, TablePlayer];
  bottom: Seat;
  /** Whether to open with a recap of the opponent's last turn. Read once. */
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
