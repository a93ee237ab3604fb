'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Amount } from '../amount';

const WITHHELD = {
  'bot-account': 'A game with a bot account pays no rewards.',
  'no-rewards':
    'Only Standard play with a deck of your own cards pays rewards, and never against a guest or a deck that you chose.',
  'too-short': 'Too little was played in this game to pay a reward.',
  'same-opponent': 'Games against one player, or against the bots, pay only a few times a day.',
  'daily-limit': 'You have had all of today’s rewards.',
};

/** What a finished game paid the viewer, who must be one of its players. */
export function GameReward({ gameId }: { gameId: string }): ReactNode {
  const { data: reward } = useQuery(trpc.reward.forGame.queryOptions({ gameId }));
  if (!reward) return null;
  if (reward.withheld) return <p className="text-sm text-muted">{WITHHELD[reward.withheld]}</p>;
  return (
    <ul
      aria-label="Rewards"
      className="grid w-full gap-1.5 rounded-lg border border-line bg-night/60 p-3 text-left text-sm"
    >
      {reward.lines.map(({ label, gold, dust }) => (
        <li key={label} className="flex animate-rise justify-between gap-4">
          <span className="text-muted">{label}</span>
          {gold > 0 ? <Amount of="gold" value={gold} /> : <Amount of="dust" value={dust} />}
        </li>
      ))}
    </ul>
  );
}
