'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import type { ComponentProps, ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import { GuestButton } from '@/app/(lobby)/_parts/guest-button';

interface PlayRivalProps extends Pick<ComponentProps<typeof Button>, 'variant' | 'size' | 'children' | 'aria-label'> {
  id: string;
  deckId: string | undefined;
}

/** A visitor plays as a guest, where the site has guests. */
export function PlayRival({ id, deckId, ...button }: PlayRivalProps): ReactNode {
  const router = useRouter();
  const { guests } = useSite();
  const begin = async (deckId: string): Promise<string> =>
    `/game/${(await api.ladder.play.mutate({ id, deckId })).gameId}`;
  const play = useMutation({ mutationFn: begin, onSuccess: (path) => router.push(path), onError: toastError });
  if (!usePlayer())
    return guests ? (
      <GuestButton {...button} format="open" begin={begin} />
    ) : (
      <ButtonLink {...button} href="/sign-up?next=/ladder" />
    );
  return <Button {...button} disabled={!deckId} busy={play.isPending} onClick={() => deckId && play.mutate(deckId)} />;
}
