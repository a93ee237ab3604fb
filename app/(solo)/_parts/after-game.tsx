// What the result screen adds after an encounter of the campaign, or a game of a draft run.
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Amount } from '@/app/(collection)/_parts/amount';
import { ENCOUNTERS, HERO } from '@/engine/solo';
import type { GameReport } from '@/server/modules/game';
import { encounterOf } from './campaign/encounter';
import { mapPath } from './campaign/paths';
import { Spoils } from './campaign/spoils';
import { RunScore } from './run-score';

/** Data cached before the game ended lacks its result, so always fetch again. */
const AFRESH = { refetchOnMount: 'always' } as const;

export function EncounterDetails({ game }: { game: GameReport }): ReactNode {
  const encounter = encounterOf(game);
  const { data, isFetchedAfterMount } = useQuery(trpc.campaign.progress.queryOptions(undefined, AFRESH));
  if (!encounter || !data || !isFetchedAfterMount || game.result?.winner !== HERO) return null;
  const feats = data.feats.filter((each) => each.encounter === encounter.id);
  return (
    <Spoils
      encounter={encounter}
      firsts={feats.filter(({ gameId }) => gameId === game.id).map(({ feat }) => feat)}
      goalMet={feats.some(({ feat }) => feat === 'goal')}
    />
  );
}

export function RunDetails({ game }: { game: GameReport }): ReactNode {
  const { data, isFetchedAfterMount } = useQuery(trpc.run.current.queryOptions(undefined, AFRESH));
  const run = data?.run;
  if (!isFetchedAfterMount || run?.id !== game.terms.sourceId) return null;
  return (
    <>
      <RunScore {...run} />
      {run.gold !== null && (
        <p className="text-sm text-muted">
          The run is over, and pays <Amount of="gold" value={run.gold} />.
        </p>
      )}
    </>
  );
}

export function SoloSteps({ game }: { game: GameReport }): ReactNode {
  const encounter = encounterOf(game);
  if (!encounter) {
    return (
      <ButtonLink href="/runs" variant="primary">
        Back to the run
      </ButtonLink>
    );
  }
  const won = game.result?.winner === HERO;
  const next = won ? ENCOUNTERS[ENCOUNTERS.indexOf(encounter) + 1] : encounter;
  return (
    <>
      {next && (
        <ButtonLink href={mapPath(next)} variant="primary">
          {won ? 'Next encounter' : 'Try again'}
        </ButtonLink>
      )}
      <ButtonLink href={mapPath()}>Map</ButtonLink>
    </>
  );
}
