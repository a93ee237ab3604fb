import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Progress } from '@/app/_kit/ui/progress';
import { Empty } from '@/app/_kit/ui/states';
import { describeDuration, monthName } from '@/app/_kit/ui/time';
import { Page } from '@/app/_site';
import { rankAt, RANKS, SEASON_POINTS } from '@/engine/honours';
import { counted } from '@/engine/text';
import { Board } from '../_parts/board';
import { RankBadge } from '../_parts/rank-badge';

export const metadata: Metadata = { title: 'Season' };

function Ladder({ points }: { points: number | undefined }): ReactNode {
  const next = RANKS.find((rank) => rank.points > (points ?? 0));
  return (
    <Panel title="Ranks">
      <ol className="flex flex-col-reverse gap-1 text-sm">
        {RANKS.map((rank) => (
          <li
            key={rank.name}
            className={clsx(
              'grid grid-cols-3 rounded-md px-2 py-1.5',
              points !== undefined && rankAt(points) === rank && 'bg-gold/15',
            )}
          >
            <RankBadge points={rank.points} />
            <span className="text-right text-muted">{rank.points} points</span>
            <span className="text-right">{rank.packs > 0 && counted(rank.packs, 'pack')}</span>
          </li>
        ))}
      </ol>
      {points !== undefined && next && (
        <>
          <Progress label={`Towards ${next.name}`} value={points} max={next.points} className="mt-4" />
          <p className="mt-2 text-sm">
            You have {counted(points, 'point')}: {next.points - points} short of {next.name}.
          </p>
        </>
      )}
      <p className="mt-4 text-xs leading-relaxed text-faint">
        A rated live win earns as many points as it earns rating, up to {SEASON_POINTS.mostForWin}. A loss costs{' '}
        {SEASON_POINTS.forLoss}, but never a rank. One opponent can give you {SEASON_POINTS.mostFromOpponent} points in
        a season, and no more. Packs are paid when the month ends, in UTC.
      </p>
    </Panel>
  );
}

const scoreOf = ({ points }: { points: number }): ReactNode => (
  <>
    {points}
    <span className="block text-xs font-normal text-muted">
      <RankBadge points={points} />
    </span>
  </>
);

export default async function SeasonPage({
  searchParams,
}: {
  searchParams: Promise<{ season?: string | string[] }>;
}): Promise<ReactNode> {
  const { api, viewer } = await visit();
  const asked = (await searchParams).season?.toString();
  const { season, remainingMs, seasons, players, mine } = await orNotFound(api.honour.season({ season: asked }));
  const toLobby = (
    <ButtonLink href="/play" variant="primary">
      Play ranked
    </ButtonLink>
  );
  return (
    <Page
      title={`The season of ${monthName(season)}`}
      description={
        remainingMs === null
          ? 'It is over.'
          : `Everyone starts level each month. This one ends in ${describeDuration(Math.round(remainingMs / 1000))}.`
      }
    >
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <Panel>
          {players.length > 0 ? (
            <Board players={players} reader={viewer?.name} heading="Points" score={scoreOf} />
          ) : (
            <Empty title="Nobody has scored" icon={<Trophy />} action={toLobby}>
              The first rated win of a month takes the top of its board.
            </Empty>
          )}
        </Panel>
        <div className="flex flex-col gap-5">
          <Ladder points={mine?.points} />
          {seasons.length > 1 && (
            <Panel title="All seasons">
              <div className="flex flex-wrap gap-2">
                {seasons.map((each) => (
                  <ButtonLink
                    key={each}
                    href={`/seasons?season=${each}`}
                    size="sm"
                    variant={each === season ? 'secondary' : 'ghost'}
                  >
                    {monthName(each)}
                  </ButtonLink>
                ))}
              </div>
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}
