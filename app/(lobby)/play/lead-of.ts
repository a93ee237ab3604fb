import type { Outputs } from '@/app/_kit/api/client';
import type { QueueMode } from '@/server/modules/game';

export interface Facts {
  /** Null for a guest or a visitor, who cannot join a queue or take a challenge from the list. */
  counts: Record<QueueMode, number> | null;
  byDays: Pick<Outputs['game']['byDays'][number], 'id' | 'opponent' | 'yourTurn'>[];
  /** Those to the reader first, and then the lobby's. */
  challenges: Pick<Outputs['challenge']['listed'][number], 'id' | 'from' | 'to' | 'mine'>[];
}

export interface Lead {
  eyebrow: string;
  title: string;
  action: string;
  goal: { href: string } | { queue: QueueMode };
}

/** What would work best now: a turn to take, or someone who is waiting. Null leaves it to the ladder. */
export function leadOf({ counts, byDays, challenges }: Facts): Lead | null {
  const game = byDays.find(({ yourTurn }) => yourTurn);
  if (game)
    return {
      eyebrow: 'Your turn',
      title: `Against ${game.opponent}`,
      action: 'Take your turn',
      goal: { href: `/game/${game.id}` },
    };
  const eyebrow = 'Someone is waiting';
  const challenge = challenges.find(({ mine, to }) => !mine && (counts || to));
  const queue = (['ranked', 'casual'] as const).find((mode) => counts?.[mode]);
  if (queue && !challenge?.to)
    return { eyebrow, title: `A ${queue} game, right now`, action: 'Take the seat', goal: { queue } };
  if (!challenge) return null;
  const title = challenge.to ? `${challenge.from} wants a game with you` : `${challenge.from} wants a game`;
  return { eyebrow, title, action: 'See the challenge', goal: { href: `/challenge/${challenge.id}` } };
}
