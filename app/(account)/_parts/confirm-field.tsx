'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Notice } from '@/app/_kit/ui/states';
import { PasswordField } from './fields';
import { ProviderButton } from './provider-button';

/** Asks a signed-in player to show that it is them: by their password, or with none by signing in again. */
export function ConfirmField({ label }: { label?: string }): ReactNode {
  const ways = useQuery(trpc.account.waysIn.queryOptions());
  return (
    <Loaded query={ways}>
      {({ password, providers }) => {
        if (password) return <PasswordField label={label} />;
        const fresh = providers.find((each) => each.fresh);
        if (fresh)
          return <Notice tone="good">You have just signed in with {fresh.name}, so we know that it is you.</Notice>;
        return (
          <>
            <Notice>Sign in again first, to show that it is you. Then choose this once more.</Notice>
            {providers.map(
              ({ id, name, linked }) =>
                linked && (
                  <ProviderButton key={id} id={id}>
                    Sign in again with {name}
                  </ProviderButton>
                ),
            )}
          </>
        );
      }}
    </Loaded>
  );
}
