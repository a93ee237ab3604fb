import { parseAsStringLiteral, useQueryStates } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { type Move, otherSeat } from '@/engine';
import { BOT_LEVELS, BOTS } from '@/engine/bot/levels';
import { NO_REPLAY, REPLAY_ADDRESS } from '../_components/replay/address';
import { Button } from '../_components/ui/button';
import { Dialog } from '../_components/ui/dialog';
import { useKeptGame } from '../_components/ui/use-kept-game';
import { NewGameDialog } from './new-game-dialog';
import { type Choices, gameToOpen, keptGame, newGame } from './practice-game';
import { PracticeTable } from './practice-table';

const ADDRESS = {
  ...REPLAY_ADDRESS,
  level: parseAsStringLiteral(BOT_LEVELS),
  /** There while the game is over, so that a reload or Back finds it, and a new visit deals again. */
  show: parseAsStringLiteral(['result', 'replay']),
};

export function Practice(): ReactNode {
  const [{ level, show }, setAddress] = useQueryStates(ADDRESS);
  const [{ game, round }, setTable] = useState(() => ({
    game: gameToOpen(keptGame.get(), { level, finished: show !== null }),
    round: 0,
  }));
  const [choosing, setChoosing] = useState(false);
  const reopen = (): void => setTable({ game: gameToOpen(keptGame.get(), { finished: true }), round: round + 1 });
  const save = useKeptGame(keptGame, show === null ? reopen : undefined);

  function start(choices: Choices): void {
    void setAddress(null);
    setTable({ game: newGame(choices, otherSeat(game.seat)), round: round + 1 });
    setChoosing(false);
  }

  function onLog(moves: readonly Move[], over: boolean): void {
    // A finished game stays on the table, though another tab may have begun the next.
    if (!save({ ...game, moves: [...moves] }) && show === null) return;
    if (over !== (show !== null)) void setAddress({ ...NO_REPLAY, show: over ? 'result' : null });
    // A link's wish is granted once, or a reload would deal again.
    if (level === game.choices.level) void setAddress({ level: null });
  }

  const keep = (): void => void setAddress({ level: null });
  return (
    <>
      <PracticeTable
        key={round}
        game={game}
        reviewing={show === 'replay'}
        onLog={onLog}
        onReview={(open) =>
          void setAddress({ ...NO_REPLAY, show: open ? 'replay' : 'result', review: open }, { history: 'push' })
        }
        onResume={(moves) => setTable({ game: { ...game, moves }, round: round + 1 })}
        onStart={start}
        onChoose={() => setChoosing(true)}
      />
      {choosing && <NewGameDialog initial={game.choices} onStart={start} onClose={() => setChoosing(false)} />}
      {level && level !== game.choices.level && (
        <Dialog
          open
          onOpenChange={keep}
          title="You have a game under way"
          description={`A game against the ${BOTS[level].name} would take the place of this one, against the ${BOTS[game.choices.level].name}.`}
          actions={
            <>
              <Button variant="primary" onClick={keep}>
                Keep playing
              </Button>
              <Button onClick={() => start({ ...game.choices, level })}>Play the {BOTS[level].name}</Button>
            </>
          }
        />
      )}
    </>
  );
}
