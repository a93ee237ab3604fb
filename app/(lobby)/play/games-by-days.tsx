'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { describeTimeLeft } from '@/app/_kit/ui/time';
import type { GameByDays } from '@/server/modules/game';

function detailOf({ turn, yourTurn, remainingMs, rated, drawOffered }: GameByDays): string {
  const left = `${yourTurn ? 'you have' : 'they have'} ${describeTimeLeft(remainingMs)}`;
  return [`turn ${turn}`, left, rated && 'rated', drawOffered && 'they offer a draw'].filter(Boolean).join(' · ');
}

export function GamesByDays(): ReactNode {
  const { data: games = [] } = useQuery(trpc.game.byDays.queryOptions());
  if (games.length === 0) return null;
  return (
    <Panel title="Your games by days">
      <Rows>
        {games.map((game) => {
          const action = game.yourTurn ? 'Your turn' : 'View';
          return (
            <li key={game.id}>
              <Lines title={game.opponent} detail={detailOf(game)} />
              <ButtonLink
                href={`/game/${game.id}`}
                size="sm"
                variant={game.yourTurn ? 'primary' : 'ghost'}
                aria-label={`${action}, against ${game.opponent}`}
              >
                {action}
              </ButtonLink>
            </li>
          );
        })}
      </Rows>
    </Panel>
  );
}
