'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { Award } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Outputs, queryClient, trpc } from '@/app/_kit/api/client';
import { CardBack } from '@/app/_kit/card/card-back';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { toastError } from '@/app/_kit/ui/toast';
import { ACHIEVEMENT_IDS, type AchievementId, ACHIEVEMENTS, CARD_BACKS, PORTRAITS, unlockedBy } from '@/engine/honours';
import { Avatar } from '../_parts/avatar';
import { Wardrobe } from './wardrobe';

function Achievement({ id, earned }: { id: AchievementId; earned: boolean }): ReactNode {
  const gift = unlockedBy(id);
  return (
    <li className={clsx('flex gap-3 rounded-lg border p-3', earned ? 'border-gold/50 bg-gold/10' : 'border-line')}>
      <Award
        role="img"
        aria-label={earned ? 'Earned' : 'Not earned'}
        className={clsx('size-8 shrink-0', earned ? 'fill-gold/30 text-gold' : 'text-line-strong')}
      />
      <div className="text-sm">
        <h3 className={clsx('font-display font-bold', earned && 'text-gold-bright')}>{ACHIEVEMENTS[id].name}</h3>
        <p className="text-muted">{ACHIEVEMENTS[id].text}</p>
        {gift && <p className="mt-0.5 text-xs text-faint">Gives {gift}.</p>}
      </div>
    </li>
  );
}

function Earned({ achievements, looks }: Outputs['honour']['mine']): ReactNode {
  const earned = achievements.map(({ id }) => id);
  const wear = useMutation(
    trpc.honour.wear.mutationOptions({
      onError: toastError,
      onSettled: () => queryClient.invalidateQueries(trpc.honour.mine.queryFilter()),
      scope: { id: 'looks' },
    }),
  );
  const { portrait, cardBack } = { ...looks, ...(wear.isPending && wear.variables) };
  const shared = { earned, pending: wear.isPending };
  return (
    <div className="flex flex-col gap-5">
      <Wardrobe
        {...shared}
        title="Your portrait"
        looks={PORTRAITS}
        worn={portrait}
        onWear={(id) => wear.mutate({ portrait: id })}
      >
        {(id) => <Avatar portrait={id} className="aspect-square w-full" />}
      </Wardrobe>
      <Wardrobe
        {...shared}
        title="Your card back"
        looks={CARD_BACKS}
        worn={cardBack}
        onWear={(id) => wear.mutate({ cardBack: id })}
      >
        {(id) => <CardBack look={id} />}
      </Wardrobe>
      <Panel title={`Achievements: ${earned.length} of ${ACHIEVEMENT_IDS.length}`}>
        <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {ACHIEVEMENT_IDS.map((id) => (
            <Achievement key={id} id={id} earned={earned.includes(id)} />
          ))}
        </ul>
      </Panel>
    </div>
  );
}

export function Honours(): ReactNode {
  const honours = useQuery(trpc.honour.mine.queryOptions());
  return <Loaded query={honours}>{(mine) => <Earned {...mine} />}</Loaded>;
}
