'use client';

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useViewer } from '@/app/_api/viewer';
import { BotFailure } from '@/app/_components/bots/bot-failure';
import { useBot } from '@/app/_components/bots/use-bot';
import { Table, useLocalGame } from '@/app/_components/table';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { useStored } from '@/app/_components/ui/stored';
import { BOTS } from '@/engine/bot/levels';
import { dealTrial, trial } from '../_parts/handover';
import { NothingHere } from '../_parts/nothing-here';

type Game = NonNullable<ReturnType<typeof trial.get>>;

function TrialTable({ game, onSet }: { game: Game; onSet: (game: Game) => void }): ReactNode {
  const { card, setup, moves, back } = game;
  const local = useLocalGame({ start: setup, history: moves, seat: 0, opponent: useBot('greedy', 0) });
  const keep = useEffectEvent(() => trial.set({ ...game, moves: [...local.history] }));
  useEffect(() => void keep(), [local.history]);
  const dealAgain = (): void => onSet({ ...game, setup: dealTrial(card), moves: [] });
  const leave = (
    <ButtonLink href={back} size="sm">
      Back to the card
    </ButtonLink>
  );
  return (
    <Table
      view={local.view}
      moves={local.moves}
      players={[{ name: useViewer()?.name ?? 'Guest' }, { name: BOTS.greedy.name }]}
      bottom={0}
      onCommand={local.onCommand}
      notice={local.error && <BotFailure error={local.error} onRetry={() => onSet(game)} />}
      controls={
        <div className="flex justify-center gap-2 p-1.5">
          {leave}
          <Button size="sm" onClick={dealAgain}>
            Deal again
          </Button>
        </div>
      }
      result={{
        actions: (
          <>
            <ButtonLink href={back} variant="primary">
              Back to the card
            </ButtonLink>
            <Button onClick={dealAgain}>Play again</Button>
          </>
        ),
      }}
    />
  );
}

export function Trial(): ReactNode {
  const game = useStored(trial);
  const [round, setRound] = useState(0);
  function onSet(next: Game): void {
    trial.set(next);
    setRound(round + 1);
  }
  return game ? <TrialTable key={round} game={game} onSet={onSet} /> : <NothingHere />;
}
