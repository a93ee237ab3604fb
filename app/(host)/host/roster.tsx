import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Badge } from '@/app/_kit/ui/badge';
import { Input } from '@/app/_kit/ui/field';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { SearchControls } from '@/app/_kit/ui/search-controls';
import { monthName } from '@/app/_kit/ui/time';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { counted } from '@/engine/text';
import { MemberMenu } from './member-menu';

export function Roster({ isHost }: { isHost: boolean }): ReactNode {
  const [search, setSearch] = useState('');
  const found = useQuery(
    trpc.moderation.roster.queryOptions({ search: search.trim() }, { placeholderData: keepPreviousData }),
  );
  return (
    <>
      <SearchControls label="Players" className="mb-5">
        <Input
          type="search"
          aria-label="Search by name"
          placeholder="Search by name"
          maxLength={100}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      </SearchControls>
      <Loaded query={found}>
        {({ members, total }) => (
          <>
            <Rows empty="Nobody has a name like that.">
              {members.map(({ name, role, banned, guest, joinedAt, rating }) => (
                <li key={name}>
                  <Lines
                    title={banned ? name : <PlayerName name={name} />}
                    detail={`since ${monthName(joinedAt)}${rating === null ? '' : ` · rated ${rating}`}`}
                  />
                  {banned && <Badge tone="danger">Banned</Badge>}
                  {role !== 'player' && (
                    <Badge tone="gold" className="capitalize">
                      {role}
                    </Badge>
                  )}
                  <MemberMenu {...{ name, role, banned, guest, isHost }} />
                </li>
              ))}
            </Rows>
            {total > members.length && (
              <p className="mt-5 text-xs text-faint">
                Search to find the other {counted(total - members.length, 'player')}.
              </p>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
