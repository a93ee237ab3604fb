'use client';

import { ListOrdered, Network, Swords, Trophy, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { Badge } from '@/app/_kit/ui/badge';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty } from '@/app/_kit/ui/states';
import type { ListedTournament } from '@/server/modules/tournaments';
import { When } from '../_parts/when';
import { summary } from '../_parts/words';

const SECTIONS = { running: 'Under way', open: 'Open for entries', finished: 'Finished' };
const ICONS = { swiss: <ListOrdered />, knockout: <Network />, arena: <Swords /> };

function Row({ tournament }: { tournament: ListedTournament }): ReactNode {
  const { id, name, plan, players, startsAt, state, mine } = tournament;
  return (
    <Link href={`/events/${id}`} className="-mx-2 flex items-center gap-3 rounded-lg px-2 py-3 hover:bg-gold/5">
      <span
        aria-hidden
        className="grid size-10 shrink-0 place-items-center rounded-lg border border-gold-deep/60 bg-night/60 text-gold *:size-5"
      >
        {ICONS[plan.system]}
      </span>
      <span className="min-w-0 grow">
        <span className="flex items-center gap-2">
          <span className="truncate font-serif text-lg font-bold">{name}</span>
          {mine && <Badge tone="gold">Yours</Badge>}
        </span>
        <span className="block text-sm text-muted">{summary(tournament)}</span>
        {startsAt && state !== 'running' && (
          <span className="block min-h-4 text-xs text-faint">
            <When at={startsAt} />
          </span>
        )}
      </span>
      <span className="flex items-center gap-1.5 text-sm text-muted tabular-nums">
        <Users aria-label="Players" className="size-4" /> {players}
      </span>
    </Link>
  );
}

export function TournamentList(): ReactNode {
  const { data: tournaments = [] } = useFollowed(trpc.event.list.queryOptions());
  if (tournaments.length === 0) {
    return (
      <Panel>
        <Empty title="No events yet" icon={<Trophy />}>
          All it takes is two players. For a club night, put the projector page on a screen, and everyone enters by its
          QR code.
        </Empty>
      </Panel>
    );
  }
  return (
    <div className="flex flex-col gap-5">
      {Object.entries(SECTIONS).map(([state, title]) => {
        const rows = tournaments.filter((tournament) => tournament.state === state);
        return (
          rows.length > 0 && (
            <Panel key={state} title={title}>
              <ul className="-my-2 divide-y divide-line/70">
                {rows.map((tournament) => (
                  <li key={tournament.id}>
                    <Row tournament={tournament} />
                  </li>
                ))}
              </ul>
            </Panel>
          )
        );
      })}
    </div>
  );
}
