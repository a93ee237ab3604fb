import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { monthName } from '@/app/_kit/ui/time';
import { ACHIEVEMENTS } from '@/engine/honours';
import type { Profile } from '@/server/modules/community';
import { RankBadge } from '../../_parts/rank-badge';

const SEASONS_SHOWN = 12;

export function Honours({ seasons, achievements }: Pick<Profile, 'seasons' | 'achievements'>): ReactNode {
  if (seasons.length + achievements.length === 0) return null;
  return (
    <Panel title="Honours">
      <ul className="flex flex-wrap gap-2">
        {seasons.slice(0, SEASONS_SHOWN).map(({ season, points }) => (
          <li key={season}>
            <Link href={`/seasons?season=${season}`}>
              <Badge>
                <RankBadge points={points} /> in {monthName(season)}
              </Badge>
            </Link>
          </li>
        ))}
        {achievements.map(({ id }) => (
          <li key={id} title={ACHIEVEMENTS[id].text}>
            <Badge tone="gold">
              <Award aria-hidden /> {ACHIEVEMENTS[id].name}
            </Badge>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
