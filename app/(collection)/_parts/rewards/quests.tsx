'use client';
import { useQuery } from '@tanstack/react-query';
import { Check, Gift } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Badge } from '@/app/_kit/ui/badge';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Progress } from '@/app/_kit/ui/progress';
import { ECONOMY } from '@/engine/collection';
import { counted } from '@/engine/text';
import { Amount } from '../amount';
import { useCollection } from '../use-collection';

const HOUR_MS = 3_600_000;

function Goal({
  text,
  progress,
  goal,
  gold,
}: {
  text: string;
  progress: number;
  goal: number;
  gold: number;
}): ReactNode {
  return (
    <li className="grid grid-cols-[1fr_auto] items-center gap-x-3 gap-y-1 text-sm">
      <span>{text}</span>
      {progress < goal ? (
        <Amount of="gold" value={gold} />
      ) : (
        <Badge tone="good">
          <Check aria-hidden /> Done
        </Badge>
      )}
      <Progress label={text} value={progress} max={goal} />
      <span className="min-w-18 text-right text-xs text-faint tabular-nums">
        {progress} / {goal}
      </span>
    </li>
  );
}

function PackLink(): ReactNode {
  const { data } = useCollection();
  if (!data || (data.packs === 0 && data.gold < ECONOMY.packPrice)) return null;
  return (
    <ButtonLink href="/packs" variant="primary" size="sm">
      <Gift aria-hidden /> {data.packs > 0 ? `Open ${counted(data.packs, 'pack')}` : 'Buy a pack'}
    </ButtonLink>
  );
}

export function Quests({ linkToPacks = true }: { linkToPacks?: boolean }): ReactNode {
  const today = useQuery(
    trpc.reward.today.queryOptions(undefined, { refetchInterval: ({ state }) => state.data?.renewsInMs ?? false }),
  );
  return (
    <Panel title="Today’s quests" actions={linkToPacks && <PackLink />}>
      <Loaded query={today}>
        {({ quests, firstWinTaken, newcomerGamesLeft, renewsInMs }) => (
          <>
            <ul className="grid gap-3">
              <Goal text="First win of the day" progress={Number(firstWinTaken)} goal={1} gold={ECONOMY.firstWinGold} />
              {quests.map(({ id, ...quest }) => (
                <Goal key={id} {...quest} gold={ECONOMY.questGold} />
              ))}
            </ul>
            <p className="mt-3 text-xs leading-relaxed text-faint">
              New quests within {counted(Math.ceil(renewsInMs / HOUR_MS), 'hour')}.
              {newcomerGamesLeft > 0 &&
                ` As a newcomer you also get ${ECONOMY.newcomer.dust} dust a game, for ${counted(newcomerGamesLeft, 'more game')}.`}
            </p>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
