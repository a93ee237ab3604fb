import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_api/client';
import { Rating } from '@/app/_components/online/player-name';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { toastError } from '@/app/_components/ui/toast';
import type { GameReport } from '@/server/games';

export function GameDetails({ game: { seat, players } }: { game: GameReport }): ReactNode {
  if (seat === null) return null;
  const { ratingChange, ...me } = players[seat];
  return (
    <div className="flex flex-col items-center gap-2">
      {ratingChange !== null && (
        <p className="text-lg">
          Rating <Rating rating={me.rating} provisional={me.provisional} />{' '}
          <b className={ratingChange < 0 ? 'text-danger' : 'text-good'}>
            {ratingChange < 0 ? '−' : '+'}
            {Math.abs(ratingChange)}
          </b>
        </p>
      )}
    </div>
  );
}

function Rematch({ gameId }: { gameId: string }): ReactNode {
  const { data: challenges } = useQuery(trpc.challenge.mine.queryOptions());
  const rematch = useMutation(trpc.challenge.rematch.mutationOptions({ onError: toastError }));
  const asked = challenges?.find(({ rematchOf }) => rematchOf === gameId);
  return (
    <Button
      variant="primary"
      disabled={asked?.mine}
      busy={rematch.isPending}
      onClick={() => rematch.mutate({ gameId })}
    >
      {asked ? (asked.mine ? 'Rematch offered' : 'Accept rematch') : 'Rematch'}
    </Button>
  );
}

export function NextSteps({ game: { id, seat, mode } }: { game: GameReport }): ReactNode {
  return (
    <>
      {seat !== null && mode !== 'bot' && <Rematch gameId={id} />}
      <ButtonLink href="/play">{seat === null ? 'Lobby' : 'New game'}</ButtonLink>
      <ButtonLink href={`/replay/${id}`} prefetch={false}>
        Replay
      </ButtonLink>
    </>
  );
}
