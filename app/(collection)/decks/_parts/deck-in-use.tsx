import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Notice } from '@/app/_kit/ui/states';

const WARNINGS = {
  edit: {
    queue: 'If an edit leaves it not ready, you lose your place.',
    challenge: 'Nobody can accept while it is not ready.',
  },
  delete: { queue: 'Deleting it gives up your place.', challenge: 'Deleting it closes the challenge.' },
};

/** Says what a change would do to the ticket and the challenges that this deck is in. */
export function DeckInUse({ id, change }: { id: string; change: keyof typeof WARNINGS }): ReactNode {
  const { data: status } = useQuery(trpc.queue.status.queryOptions());
  const { data: challenges } = useQuery(trpc.challenge.mine.queryOptions());
  const { queue, challenge } = WARNINGS[change];
  const sentences = [
    status?.state === 'waiting' && status.deckId === id && `This deck is in the ${status.mode} queue. ${queue}`,
    challenges?.some(({ deckId }) => deckId === id) && `This deck is in an open challenge. ${challenge}`,
  ].filter(Boolean);
  return sentences.length > 0 && <Notice className="shrink-0">{sentences.join(' ')}</Notice>;
}
