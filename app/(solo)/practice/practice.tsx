import { parseAsStringLiteral } from 'nuqs';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { toast } from '@/app/_kit/ui/toast';
import { useAddress } from '@/app/_kit/ui/use-address';
import { NO_REPLAY, REPLAY_ADDRESS } from '@/app/(game)/_parts/replay/address';
import { otherSeat } from '@/engine';
import { BOT_LEVELS, BOTS } from '@/engine/bot/levels';
import { NewGameDialog } from './new-game-dialog';
import { type Choices, gameToOpen, keptGame, newGame, type PracticeGame } from './practice-game';
import { PracticeTable } from './practice-table';

const ADDRESS = {
  ...REPLAY_ADDRESS,
  level: parseAsStringLiteral(BOT_LEVELS),
  /** There while the game is over, so that a reload or Back finds it, and a new visit deals again. */
  show: parseAsStringLiteral(['result', 'replay']),
};

export function Practice(): ReactNode {
  const [{ level, show }, setAddress] = useAddress(ADDRESS);
  const [{ game, round }, setTable] = useState(() => ({
    game: gameToOpen(keptGame.get(), { level, finished: show !== null }),
    round: 0,
  }));
  const [choosing, setChoosing] = useState(false);
  const reopen = (): void => setTable({ game: gameToOpen(keptGame.get(), { finished: true }), round: round + 1 });

  function play(next: PracticeGame): void {
    // This tab saved its game as over, so an unfinished one in the browser is another tab's, and must not be lost.
    if (show === null || keptGame.get()?.over !== false) return setTable({ game: next, round: round + 1 });
    toast('You have a game under way in another tab.');
    reopen();
  }

  function start(choices: Choices): void {
    setAddress(null);
    play(newGame(choices, otherSeat(game.seat)));
    setChoosing(false);
  }

  function onProgress(over: boolean): void {
    if (over !== (show !== null)) setAddress({ ...NO_REPLAY, show: over ? 'result' : null });
    // A link's wish is granted once, or a reload would deal again.
    if (level === game.choices.level) setAddress({ level: null });
  }

  const keep = (): void => setAddress({ level: null });
  return (
    <>
      <PracticeTable
        key={round}
        game={game}
        reviewing={show === 'replay'}
        onProgress={onProgress}
        // A finished game stays on the table, though another tab may have begun the next.
        onMovedOn={show === null ? reopen : undefined}
        onReview={(open) => setAddress({ ...NO_REPLAY, show: open ? 'replay' : 'result', review: open }, 'push')}
        onResume={(moves) => play({ ...game, moves })}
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
