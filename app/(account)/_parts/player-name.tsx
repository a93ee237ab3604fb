import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { profilePath } from './profile-path';

export function PlayerName({ name }: { name: string }): ReactNode {
  return (
    <Link href={profilePath(name)} translate="no" className="truncate font-medium hover:text-gold-bright">
      {name}
    </Link>
  );
}

/** A question mark follows a provisional rating. */
export function Rating({ rating, provisional }: { rating: number | null; provisional: boolean }): ReactNode {
  if (rating === null) return null;
  return (
    <span className="tabular-nums" title={provisional ? 'Provisional rating' : 'Rating'}>
      {rating}
      {provisional && '?'}
    </span>
  );
}
