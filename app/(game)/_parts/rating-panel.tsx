import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { Rating } from '@/app/(account)/_parts/player-name';
import { counted } from '@/engine/text';
import type { RatingSummary } from '@/server/modules/game';
import { RatingChart, type Trail } from './rating-chart';

interface RatingPanelProps extends RatingSummary {
  title: string;
  /** The word for its games, such as "ranked". */
  kind: string;
  /** It is empty if the games are private. */
  trail: Trail;
  children?: ReactNode;
}

export function RatingPanel({ title, kind, rating, provisional, games, trail, children }: RatingPanelProps): ReactNode {
  return (
    <Panel className="grid grid-cols-1 items-center gap-5 sm:grid-cols-[11rem_1fr]">
      <div className="text-center">
        <h2 className="eyebrow">{title}</h2>
        <p className="gilded font-display text-5xl/tight font-bold">
          <Rating rating={rating} provisional={provisional} />
        </p>
        <p className="text-sm text-muted">
          {counted(games, `${kind} game`)}
          {provisional && ', provisional'}
        </p>
        {children}
      </div>
      {trail.length > 1 && <RatingChart trail={trail} kind={kind} />}
      {games < 2 && <p className="text-center font-serif text-muted italic">A chart appears after two {kind} games.</p>}
    </Panel>
  );
}
