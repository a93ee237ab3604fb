import type { ReactNode } from 'react';
import type { LocalSession } from '@/app/_kit/session/use-local-session';
import type { TableProps } from '@/app/_kit/table';
import type { Command } from '@/engine';
import type { PosedPuzzle } from './use-try';

export interface PuzzleTableProps extends PosedPuzzle, Pick<TableProps, 'tools'> {
  names: readonly [string, string];
  title: string;
  stakes?: ReactNode;
  /** The bar's text when it has no other message. */
  task: string;
  /** What a look at the solution would cost. Without it, nothing is asked first. */
  forfeit?: string;
  /** On the result screen. */
  details?: ReactNode;
  /** The buttons that lead on, shown in the bar and on the result screen. */
  onward?: ReactNode;
}

/** A round is one try, or one showing of the solution. */
export interface RoundProps extends PuzzleTableProps {
  onDone: (solution?: Command[]) => void;
}

export function laidOut({ start, names, tools }: PuzzleTableProps, game: LocalSession, playable: boolean): TableProps {
  const session = playable ? game : { view: game.view, moves: game.moves };
  return { session, tools, players: [{ name: names[0] }, { name: names[1] }], bottom: start.active };
}
