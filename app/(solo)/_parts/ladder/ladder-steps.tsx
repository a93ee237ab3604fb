import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Outputs, trpc } from '@/app/_kit/api/client';
import { ButtonLink } from '@/app/_kit/ui/button';
import { LADDER } from '@/engine/solo';
import type { GameReport } from '@/server/modules/game';
import { PlayRival } from './play-rival';

/** Data cached before the game ended lacks its result, so always fetch again. */
function useStanding(): Outputs['ladder']['standing'] | undefined {
  const { data, isFetchedAfterMount } = useQuery(
    trpc.ladder.standing.queryOptions(undefined, { refetchOnMount: 'always' }),
  );
  return isFetchedAfterMount ? data : undefined;
}

/** After a game on the ladder. A guest has no rating, so their win leads one rung up. */
export function LadderSteps({ game: { seat, players, result, terms } }: { game: GameReport }): ReactNode {
  const standing = useStanding();
  const at = LADDER.findIndex(({ id }) => id === terms.sourceId);
  const rival = standing?.solo ? standing.rival : (LADDER[at + Number(result?.winner === seat)] ?? LADDER[at]);
  const deckId = (standing && seat !== null && players[seat].deckId) || undefined;
  return (
    <>
      <PlayRival id={rival?.id ?? ''} deckId={deckId} variant="primary">
        {standing && rival?.id !== terms.sourceId ? 'Play the next rival' : 'Play again'}
      </PlayRival>
      <ButtonLink href="/play">Lobby</ButtonLink>
    </>
  );
}

/** After a game against a person, the way back to the rival that was left for it. */
export function BackToRival(): ReactNode {
  const gameId = useStanding()?.gameId;
  return gameId && <ButtonLink href={`/game/${gameId}`}>Back to your rival</ButtonLink>;
}
