import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import type { Trophy } from '@/server/modules/tournaments';
import { Cup, ordinal } from './place';

export function Trophies({ trophies }: { trophies: readonly Trophy[] }): ReactNode {
  if (trophies.length === 0) return null;
  return (
    <Panel title="Trophies">
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
        {trophies.map(({ id, name, place, players, endedAt }) => (
          <li key={endedAt} className="flex items-center gap-3">
            <Cup place={place} className="size-9" />
            <div className="min-w-0">
              <p className="truncate font-medium">
                {id ? (
                  <Link href={`/events/${id}`} className="hover:text-gold-bright">
                    {name}
                  </Link>
                ) : (
                  name
                )}
              </p>
              <p className="text-sm text-muted">
                {ordinal(place)} of {players}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
