import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api, isPassing, messageOf, queryClient, trpc } from '@/app/_api/client';
import { useViewer } from '@/app/_api/viewer';
import { useStored } from '@/app/_components/ui/stored';
import { useHydrated } from '@/app/_components/ui/use-hydrated';
import { isEqual, type MadeCard } from '@/engine/made';
import { type Draft, drafts, dropDraft } from './drafts';

const SAVE_AFTER_MS = 700;
const TRY_AGAIN_MS = 3000;

export interface Kept {
  card: MadeCard;
  /** `browser` is a guest's card. With `refused`, `trouble` says why. */
  state: 'saved' | 'saving' | 'browser' | 'refused';
  trouble?: string;
  published?: boolean;
  removed?: boolean;
}

interface Refused {
  card: MadeCard;
  trouble: string;
}

/** One save at a time in this tab, so that an older one cannot overtake a newer. */
let saving = Promise.resolve();

async function save(draft: Draft): Promise<void> {
  const { card } = draft;
  await api.workshop.saveCard.mutate(draft);
  await queryClient.cancelQueries(trpc.workshop.cards.queryFilter());
  await queryClient.fetchQuery(trpc.workshop.cards.queryOptions());
  if (drafts.get()?.some((each) => isEqual(each.card, card))) dropDraft(card.id);
}

/** Waits for saves under way, which would otherwise bring the card back. */
export async function deleteOwnCard({ card: { id }, state }: Kept): Promise<void> {
  dropDraft(id);
  if (state === 'browser') return;
  await saving;
  await api.workshop.deleteCard.mutate({ id });
  await queryClient.invalidateQueries(trpc.workshop.pathFilter());
}

/** The visitor's cards as they last left them, and meanwhile sends the server what it lacks. Undefined until known. */
export function useOwnCards(): { cards: Kept[] | undefined; error: unknown; refetch: () => unknown } {
  const signedIn = useViewer() !== null;
  const { data: saved, error, refetch } = useQuery(trpc.workshop.cards.queryOptions(undefined, { enabled: signedIn }));
  const unsaved = useStored(drafts);
  const [refused, setRefused] = useState<Refused[]>([]);
  const [failures, setFailures] = useState(0);
  const troubleWith = (card: MadeCard): string | undefined => refused.find((each) => isEqual(each.card, card))?.trouble;

  const due = signedIn ? unsaved?.findLast(({ card }) => !troubleWith(card)) : undefined;
  useEffect(() => {
    if (!due) return;
    const onFailure = (failure: unknown): void =>
      isPassing(failure)
        ? setFailures(failures + 1)
        : setRefused((others) => [...others, { card: due.card, trouble: messageOf(failure) }]);
    const timer = setTimeout(
      () => (saving = saving.then(() => save(due)).catch(onFailure)),
      failures > 0 ? TRY_AGAIN_MS : SAVE_AFTER_MS,
    );
    return () => clearTimeout(timer);
  }, [due, failures]);

  const known = useHydrated() && (!signedIn || saved !== undefined);
  const cards = new Map<string, Kept>(saved?.map((each) => [each.card.id, { ...each, state: 'saved' }]));
  const fresh = unsaved?.filter(({ card }) => !cards.has(card.id)).map(({ card }) => card.id) ?? [];
  const order = [...fresh, ...cards.keys()];
  for (const { card } of unsaved ?? []) {
    const trouble = troubleWith(card);
    cards.set(card.id, {
      ...cards.get(card.id),
      card,
      trouble,
      state: trouble ? 'refused' : signedIn ? 'saving' : 'browser',
    });
  }
  return { cards: known ? order.flatMap((id) => cards.get(id) ?? []) : undefined, error, refetch };
}
