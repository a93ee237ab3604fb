'use client';

import { type ReactNode, useState } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { useLocalSession } from '@/app/_kit/session/use-local-session';
import { useStored } from '@/app/_kit/storage/stored';
import { Table } from '@/app/_kit/table';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { BotFailure } from '@/app/(game)/_parts/bots/bot-failure';
import { useBot } from '@/app/(game)/_parts/bots/use-bot';
import { BOTS } from '@/engine/bot/levels';
import { dealTrial, trial } from '../../_parts/handover';
import { NothingHere } from '../../_parts/nothing-here';

type TrialGame = NonNullable<ReturnType<typeof trial.get>>;

function TrialTable({ game, onSet }: { game: TrialGame; onSet: (game: TrialGame) => void }): ReactNode {
  const { card, setup, back } = game;
  const saved = { game, slot: trial };
  const local = useLocalSession({ start: setup, seat: 0, opponent: useBot('greedy', 0), saved });
  const dealAgain = (): void => onSet({ ...game, setup: dealTrial(card), moves: [] });
  const leave = (
    <ButtonLink href={back} size="sm">
      Back to the card
    </ButtonLink>
  );
  return (
    <Table
      session={local}
      players={[{ name: useViewer()?.name ?? 'Guest' }, { name: BOTS.greedy.name }]}
      bottom={0}
      notice={local.failure && <BotFailure {...local.failure} />}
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
  function onSet(next: TrialGame): void {
    trial.set(next);
    setRound(round + 1);
  }
  return game ? <TrialTable key={round} game={game} onSet={onSet} /> : <NothingHere />;
}
