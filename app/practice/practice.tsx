import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { otherSeat } from '@/engine';
import { NewGameDialog } from './new-game-dialog';
import { type Choices, gameToOpen, newGame } from './practice-game';
import { PracticeTable } from './practice-table';
import { readStored } from './storage';

export function Practice(): ReactNode {
  const askedLevel = useSearchParams().get('level');
  const [game, setGame] = useState(() => gameToOpen(readStored(), askedLevel));
  const [choosing, setChoosing] = useState(false);

  function start(choices: Choices): void {
    // The address must not ask for the old level, or a reload would deal again.
    if (askedLevel) history.replaceState(null, '', location.pathname);
    setGame(newGame(choices, otherSeat(game.seat)));
    setChoosing(false);
  }

  return (
    <>
      <PracticeTable key={game.seed} game={game} onStart={start} onChoose={() => setChoosing(true)} />
      {choosing && <NewGameDialog initial={game.choices} onStart={start} onClose={() => setChoosing(false)} />}
    </>
  );
}
