'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api, type Outputs } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Form } from '@/app/_kit/ui/form';
import { ConfirmField } from '../_parts/confirm-field';
import { ProviderButton } from '../_parts/provider-button';
import { Setting } from '../_parts/setting';

interface ProviderLinkProps {
  provider: Outputs['account']['waysIn']['providers'][number];
  /** Whether the player has just come back from it, to link it. */
  returned: boolean;
  isLastWay: boolean;
}

export function ProviderLink({ provider: { id, name, linked }, returned, isLastWay }: ProviderLinkProps): ReactNode {
  const router = useRouter();
  const [open, setOpen] = useState(returned && !linked);
  const verb = linked ? 'Unlink' : 'Link';

  async function change(field: (name: string) => string): Promise<void> {
    await api.account[linked ? 'unlink' : 'link'].mutate({ provider: id, password: field('password') });
    setOpen(false);
    router.replace('/settings', { scroll: false });
    router.refresh();
  }

  const standing = isLastWay ? `${name} is your only way to sign in.` : `You can sign in with ${name}.`;
  return (
    <Setting about={linked ? standing : `Sign in with ${name} too. We keep no name or address from it.`}>
      {linked ? (
        <Button disabled={isLastWay} onClick={() => setOpen(true)}>
          Unlink {name}
        </Button>
      ) : (
        <ProviderButton id={id} back={`/settings?link=${id}`}>
          Link {name}
        </ProviderButton>
      )}
      <Dialog title={`${verb} ${name}?`} open={open} onOpenChange={setOpen}>
        <Form action={verb} onSubmit={change}>
          <ConfirmField />
        </Form>
      </Dialog>
    </Setting>
  );
}
