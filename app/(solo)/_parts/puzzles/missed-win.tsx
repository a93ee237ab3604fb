'use client';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import type { MissedWinProps } from '@/app/(game)/_parts/replay/replay-screen';
import { withGuessedCards } from '@/app/(game)/_parts/review/guessed-cards';
import { positionAt } from '@/app/(game)/_parts/review/steps';
import { type Command, type GameState } from '@/engine';
import { visibleWin } from '@/engine/bot/review';
import { follow } from '@/engine/puzzles';
import { PuzzleTable } from './puzzle-table';
import type { Referee } from './use-try';

/** Nothing is at stake, and a game from a file is not the server's to know. */
function localReferee(start: GameState): Referee {
  const winAfter = (line: Command[]): Command[] => visibleWin(follow(start, line) ?? start) ?? [];
  return {
    judge: async () => undefined,
    hint: async (line) => winAfter(line)[0] ?? null,
    solution: async () => winAfter([]),
  };
}

/** A turn of a finished game in which the review found a win, as a puzzle. */
export function MissedWin({ game, seq, onClose }: MissedWinProps): ReactNode {
  const [start] = useState(() => positionAt(withGuessedCards(game.setup), game.moves, seq));
  return (
    <PuzzleTable
      id={`${game.hash}:${seq}`}
      start={start}
      referee={localReferee(start)}
      names={game.players}
      title="A missed win"
      task={`There was a win on turn ${start.turn}. Find it.`}
      onward={
        <Button size="sm" aria-label="Back to the review" onClick={onClose}>
          <ArrowLeft aria-hidden /> Review
        </Button>
      }
    />
  );
}
