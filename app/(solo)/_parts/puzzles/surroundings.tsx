// What the daily puzzle and the stream both put round the table.
import { useMutation, useQuery } from '@tanstack/react-query';
import { ArrowRight, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useTransition } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Badge } from '@/app/_kit/ui/badge';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import { QueuePill } from '@/app/(lobby)/_parts/queue-pill';
import { THEMES } from '@/engine/puzzles';
import type { Debrief } from '@/server/modules/solo';

function useWaiting(): boolean {
  const { data } = useQuery(trpc.queue.status.queryOptions(undefined, { enabled: useViewer() !== null }));
  return data?.state === 'waiting';
}

/** The table has no top bar, so a player in a queue is shown their place here. */
export function PlaceInQueue(): ReactNode {
  return useWaiting() && <QueuePill />;
}

export function Leave(): ReactNode {
  return (
    <ButtonLink href={useWaiting() ? '/play' : '/solo'} variant="ghost" size="icon" aria-label="Leave the puzzle">
      <X aria-hidden />
    </ButtonLink>
  );
}

export function NextPuzzle({ children }: { children: ReactNode }): ReactNode {
  const router = useRouter();
  const [going, go] = useTransition();
  const next = useMutation(
    trpc.puzzle.next.mutationOptions({
      onSuccess: ({ id }) => go(() => router.push(`/puzzles/${id}`)),
      onError: toastError,
    }),
  );
  return (
    <Button size="sm" variant="primary" disabled={next.isPending || going} onClick={() => next.mutate()}>
      {children} <ArrowRight aria-hidden />
    </Button>
  );
}

export function About({ themes, rating }: Debrief): ReactNode {
  return (
    <ul aria-label="About this puzzle" className="flex flex-wrap justify-center gap-1.5">
      <li>
        <Badge tone="magic">Difficulty {rating}</Badge>
      </li>
      {themes.map((theme) => (
        <li key={theme}>
          <Badge>{THEMES[theme].name}</Badge>
        </li>
      ))}
    </ul>
  );
}
