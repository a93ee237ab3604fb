'use client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import type { Terms } from '@/server/modules/game';
import { Amount } from '../amount';

const WITHHELD = {
  'bot-account': 'A game with a bot account pays no rewards.',
  'too-short': 'Too little was played in this game to pay a reward.',
  'same-opponent': 'Games against one player, or against the bots, pay only a few times a day.',
  'daily-limit': 'You have had all of today’s rewards.',
};

function whyNotForRewards({ source, sourceId, honours }: Terms): string {
  if (source === 'bot' && sourceId) return 'A game against a deck that you chose pays no rewards.';
  if (!honours) return 'A game with a guest pays no rewards.';
  if (source === 'challenge' || source === 'event')
    return 'Between people, only Standard pays rewards, and only when both play their own cards.';
  return 'Only a deck that is ready for the queues earns rewards, and only under their rules.';
}

/** What a finished game paid the viewer, who must be one of its players. */
export function GameReward({ gameId, terms }: { gameId: string; terms: Terms }): ReactNode {
  const { data: reward } = useQuery(trpc.reward.forGame.queryOptions({ gameId }));
  if (!reward) return null;
  const { withheld } = reward;
  if (withheld)
    return (
      <p className="text-sm text-muted">{withheld === 'no-rewards' ? whyNotForRewards(terms) : WITHHELD[withheld]}</p>
    );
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
