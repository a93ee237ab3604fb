import { useQuery } from '@tanstack/react-query';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useFollowed } from '@/app/_kit/api/use-followed';
import { usePlayer } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import type { QueueMode } from '@/server/modules/game';
import { LeadCard } from '../_parts/lead-card';
import { type Facts, leadOf } from './lead-of';

interface LeadProps extends Pick<Facts, 'counts'> {
  /** What to show when nobody is waiting. */
  rival: ReactNode;
  onQueue?: (mode: QueueMode) => void;
}

export function Lead({ counts, rival, onQueue }: LeadProps): ReactNode {
  const enabled = usePlayer() !== null;
  const { data: byDays = [] } = useQuery(trpc.game.byDays.queryOptions(undefined, { enabled }));
  const { data: own = [] } = useQuery(trpc.challenge.mine.queryOptions(undefined, { enabled }));
  const { data: listed = [] } = useFollowed(trpc.challenge.listed.queryOptions());
  const lead = leadOf({ counts, byDays, challenges: [...own, ...listed] });
  if (!lead) return rival;
  const { goal, action, ...words } = lead;
  const style = { variant: 'primary', size: 'lg' } as const;
  return (
    <LeadCard {...words} picture={<Swords aria-hidden className="size-1/2 text-gold" strokeWidth={1.5} />}>
      {'href' in goal ? (
        <ButtonLink {...style} href={goal.href}>
          {action}
        </ButtonLink>
      ) : (
        <Button {...style} disabled={!onQueue} onClick={() => onQueue?.(goal.queue)}>
          {action}
        </Button>
      )}
    </LeadCard>
  );
}
