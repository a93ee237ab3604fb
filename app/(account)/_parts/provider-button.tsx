'use client';

import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSite } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { toastError } from '@/app/_kit/ui/toast';
import { goToProvider } from './session';

interface ProviderButtonProps {
  id: string;
  /** The path to come back to. Without it, this page. */
  back?: string;
  children: ReactNode;
}

export function ProviderButton({ id, back, children }: ProviderButtonProps): ReactNode {
  const go = useMutation({
    mutationFn: () => goToProvider(id, back ?? location.pathname + location.search),
    onError: toastError,
  });
  return (
    <Button busy={go.isPending} onClick={() => go.mutate()}>
      {children}
    </Button>
  );
}

/** For above a form of a name and a password. They come back to the sign-up page, which passes a known player on. */
export function ProviderChoices({ next, invite }: { next: string; invite?: string }): ReactNode {
  const { providers } = useSite();
  if (providers.length === 0) return null;
  const back = `/sign-up?${new URLSearchParams({ next, ...(invite && { invite }) })}`;
  return (
    <div className="mb-4 flex flex-col gap-2">
      {providers.map(({ id, name }) => (
        <ProviderButton key={id} id={id} back={back}>
          Continue with {name}
        </ProviderButton>
      ))}
      <p className="mt-2 flex items-center gap-3 text-xs text-faint before:h-px before:grow before:bg-line after:h-px after:grow after:bg-line">
        or
      </p>
    </div>
  );
}
