'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { CatalogueContext } from '@/app/(collection)/_parts/catalogue';
import { rulesetOf } from '@/engine';
import type { RunStanding } from '@/server/modules/solo';
import { Climb } from './climb';
import { Draft } from './draft';
import { Invitation } from './invitation';
import { PastRuns } from './past-runs';
import { RunDeck } from './run-deck';
import { useRunChange } from './use-run-change';

function Standing({ standing }: { standing: RunStanding }): ReactNode {
  const { run, gameId, goldToday } = standing;
  const start = useRunChange(() => api.run.start.mutate());
  if (!run || run.state === 'over') {
    return (
      <div className="grid grid-cols-1 gap-6">
        <Invitation last={run} goldToday={goldToday}>
          <Button variant="primary" size="lg" busy={start.busy} onClick={() => start.send()}>
            Start a run
          </Button>
        </Invitation>
        {run && <PastRuns runs={[run, ...standing.earlier]} record={standing.record} />}
      </div>
    );
  }
  return (
    <CatalogueContext value={rulesetOf(run)}>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_19rem]">
        {run.state === 'drafting' ? (
          <Draft key={run.picks.length} run={run} />
        ) : (
          <Climb run={run} gameId={gameId} goldToday={goldToday} />
        )}
        <RunDeck run={run} />
      </div>
    </CatalogueContext>
  );
}

export function Runs(): ReactNode {
  const enabled = useViewer() !== null;
  const query = useQuery(trpc.run.current.queryOptions(undefined, { enabled }));
  if (enabled) return <Loaded query={query}>{(standing) => <Standing standing={standing} />}</Loaded>;
  return (
    <Invitation last={null} goldToday={0}>
      <ButtonLink href="/sign-up?next=/runs" variant="primary" size="lg">
        Sign up to draft
      </ButtonLink>
    </Invitation>
  );
}
