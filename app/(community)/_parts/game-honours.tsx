import { useQuery } from '@tanstack/react-query';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { RatingChange } from '@/app/(game)/_parts/history/rating-change';
import { ACHIEVEMENTS, rankAt, SEASON_POINTS } from '@/engine/honours';
import { counted } from '@/engine/text';
import type { SeasonResult } from '@/server/modules/community';
import { RankBadge } from './rank-badge';

function SeasonPoints({ change, capped, points }: SeasonResult): ReactNode {
  const promoted = rankAt(points) !== rankAt(points - change);
  return (
    <div className="animate-rise text-sm">
      <p className="flex flex-wrap items-center justify-center gap-x-2">
        <span>
          Season: {counted(points, 'point')} <RatingChange change={change} label="Change" />
        </span>{' '}
        <RankBadge points={points} /> {promoted && <b className="text-gold-bright">New rank!</b>}
      </p>
      {capped && (
        <p className="text-muted">One opponent gives at most {SEASON_POINTS.mostFromOpponent} points a season.</p>
      )}
    </div>
  );
}

/** The season points and the achievements that a finished game brought the viewer, who must be one of its players. */
export function GameHonours({ gameId }: { gameId: string }): ReactNode {
  const { data: honours } = useQuery(trpc.honour.forGame.queryOptions({ gameId }, { refetchOnWindowFocus: false }));
  if (!honours) return null;
  const { season, achievements } = honours;
  return (
    <>
      {season && <SeasonPoints {...season} />}
      {achievements.length > 0 && (
        <ul aria-label="Achievements" className="flex flex-wrap justify-center gap-1.5">
          {achievements.map((id) => (
            <li
              key={id}
              title={ACHIEVEMENTS[id].text}
              className="flex animate-rise items-center gap-1 rounded-full border border-gold-deep bg-gold/10 py-0.5 pr-2.5 pl-1.5 text-sm text-gold-bright"
            >
              <Award role="img" aria-label="Achieved:" className="size-4" />
              {ACHIEVEMENTS[id].name}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
