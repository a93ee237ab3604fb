import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_api/client';
import { BotRematch } from '@/app/_components/bots/bot-rematch';
import { RatingChange } from '@/app/_components/history/rating-change';
import { Rating } from '@/app/_components/online/player-name';
import { GameReward } from '@/app/_components/rewards/game-reward';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { toastError } from '@/app/_components/ui/toast';
import type { GameReport } from '@/server/features/players';

export function GameDetails({ game: { id, seat, players } }: { game: GameReport }): ReactNode {
  if (seat === null) return null;
  const { ratingChange, ...me } = players[seat];
  return (
    <div className="flex flex-col items-center gap-2">
      {ratingChange !== null && (
        <p className="text-lg">
          Rating <Rating rating={me.rating} provisional={me.provisional} /> <RatingChange change={ratingChange} />
        </p>
      )}
      <GameReward gameId={id} />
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

export function NextSteps({ game: { id, seat, mode, terms, players } }: { game: GameReport }): ReactNode {
  const level = players[0].botLevel ?? players[1].botLevel;
  const deckId = seat === null ? null : players[seat].deckId;
  const replay = `/replay/${id}?side=${(seat ?? 0) + 1}`;
  return (
    <>
      {seat !== null && mode !== 'bot' && <Rematch gameId={id} />}
      {level && deckId && <BotRematch deckId={deckId} format={terms.format} level={level} />}
      <ButtonLink href="/play">{seat === null ? 'Lobby' : 'New game'}</ButtonLink>
      <ButtonLink href={replay}>Replay</ButtonLink>
      <ButtonLink href={`${replay}&review=1`}>Review</ButtonLink>
    </>
  );
}
