'use client';

import { useQuery } from '@tanstack/react-query';
import { Eye, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { usePlayer, useViewer } from '@/app/_kit/api/viewer';
import { Badge } from '@/app/_kit/ui/badge';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { PlayerName, Rating } from '@/app/(account)/_parts/player-name';
import { describeClock } from '@/app/(game)/_parts/clock-words';
import { MODES } from '@/app/(game)/_parts/history/wording';
import { FORMATS } from '@/engine/collection';
import type { Challenge } from '@/server/modules/lobby';
import { ChallengeDialog } from '../_parts/challenge-dialog';

/** A list with nothing in it takes no room. */
function List({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <Panel title={title}>
        <Rows>{children}</Rows>
      </Panel>
    )
  );
}

function headline({ mine, from, to, listed }: Challenge): string {
  if (!mine) return to ? `${from} challenges you` : from;
  return to ? `You challenged ${to}` : `Your ${listed ? 'open challenge' : 'challenge link'}`;
}

function termsOf({ format, setName, clock, days, rated }: Challenge): string {
  return `${setName ? `Player-made set “${setName}”` : FORMATS[format].name} · ${describeClock(clock, days)}${rated ? ' · Rated' : ''}`;
}

export function OpenChallenges(): ReactNode {
  const enabled = usePlayer() !== null;
  const { data: others = [] } = useFollowed(trpc.challenge.listed.queryOptions());
  const { data: own = [] } = useQuery(trpc.challenge.mine.queryOptions(undefined, { enabled }));
  return (
    <List title="Open challenges">
      {[...own, ...others.filter(({ mine }) => !mine)].map((challenge) => (
        <li key={challenge.id}>
          <Lines title={headline(challenge)} detail={termsOf(challenge)} />
          <ButtonLink href={`/challenge/${challenge.id}`} size="sm" variant={challenge.mine ? 'ghost' : 'secondary'}>
            {challenge.mine ? 'View' : 'Answer'}
          </ButtonLink>
        </li>
      ))}
    </List>
  );
}

export function LiveGames(): ReactNode {
  const { data: games = [] } = useFollowed(trpc.game.live.queryOptions());
  return (
    <List title="Live games">
      {games.map(({ id, turn, players: [first, second], ...game }) => (
        <li key={id}>
          <Lines title={`${first.name} against ${second.name}`} detail={`${MODES[game.mode]} · turn ${turn}`} />
          <ButtonLink href={`/game/${id}`} size="sm" aria-label={`Watch ${first.name} against ${second.name}`}>
            <Eye aria-hidden /> Watch
          </ButtonLink>
        </li>
      ))}
    </List>
  );
}

export function OnlinePlayers(): ReactNode {
  const viewer = useViewer();
  const online = useFollowed(trpc.player.online.queryOptions());
  // The list is a moment behind, and whoever reads it is certainly here.
  const others = online.data?.players.filter(({ name }) => name !== viewer?.name) ?? [];
  return (
    <List
      title={`Who is here${online.data && online.data.total > online.data.players.length ? ` (${online.data.total})` : ''}`}
    >
      {others.map(({ name, bot, playing, ...rating }) => (
        <li key={name} className="text-sm">
          <span aria-hidden className="size-2 shrink-0 rounded-full bg-good" />
          <PlayerName name={name} />
          <span className="grow text-xs text-muted">
            <Rating {...rating} />
          </span>
          {playing && <Badge>Playing</Badge>}
          {!playing && viewer && (
            <ChallengeDialog
              to={name}
              toBot={bot}
              trigger={
                <Button variant={bot ? 'secondary' : 'ghost'} size="sm" aria-label={`Challenge ${name}`}>
                  <Swords aria-hidden /> {bot && 'Challenge'}
                </Button>
              }
            />
          )}
        </li>
      ))}
    </List>
  );
}
