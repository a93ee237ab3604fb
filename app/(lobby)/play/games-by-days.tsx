'use client';

import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { describeTimeLeft } from '@/app/_kit/ui/time';
import type { GameByDays } from '@/server/modules/game';

const MINUTE_MS = 60_000;

function detailOf({ turn, yourTurn, remainingMs, rated, drawOffered }: GameByDays, passedMs: number): string {
  const left = `${yourTurn ? 'you have' : 'they have'} ${describeTimeLeft(Math.max(0, remainingMs - passedMs))}`;
  return [`turn ${turn}`, left, rated && 'rated', drawOffered && 'they offer a draw'].filter(Boolean).join(' · ');
}

export function GamesByDays(): ReactNode {
  const { data: games = [], dataUpdatedAt } = useQuery(trpc.game.byDays.queryOptions());
  const [now, setNow] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  if (games.length === 0) return null;
  return (
    <Panel title="Your games by days">
      <Rows>
        {games.map((game) => {
          const action = game.yourTurn ? 'Your turn' : 'View';
          return (
            <li key={game.id}>
              <Lines title={game.opponent} detail={detailOf(game, Math.max(0, now - dataUpdatedAt))} />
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
