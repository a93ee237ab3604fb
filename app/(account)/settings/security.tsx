'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_api/client';
import { endSession, startSession, whileChangingSession } from '@/app/_components/account/session';
import { Button } from '@/app/_components/ui/button';
import { Dialog } from '@/app/_components/ui/dialog';
import { toastError } from '@/app/_components/ui/toast';
import { AccountForm, NewPasswordField, PasswordField } from '../account-form';
import { RecoveryCode } from '../recovery-code';
import { Setting } from './setting';

export function ChangePassword({ name }: { name: string }): ReactNode {
  const [changed, setChanged] = useState(false);

  async function change(field: (name: string) => string): Promise<void> {
    await api.account.changePassword.mutate({ password: field('password'), newPassword: field('newPassword') });
    await startSession(name, field('newPassword')).catch(() => undefined);
    setChanged(true);
  }

  return (
    <Setting about="A new password signs you out on your other devices.">
      <Dialog
        title={changed ? 'Password changed' : 'Change password'}
        trigger={<Button>Change password</Button>}
        onOpenChange={() => changed && location.reload()}
        actions={changed && <Button onClick={() => location.reload()}>Done</Button>}
      >
        {!changed && (
          <AccountForm action="Save password" onSubmit={(field) => whileChangingSession(() => change(field))}>
            <PasswordField label="Current password" />
            <NewPasswordField />
          </AccountForm>
        )}
      </Dialog>
    </Setting>
  );
}

export function NewRecoveryCode(): ReactNode {
  const [code, setCode] = useState<string>();

  async function replace(field: (name: string) => string): Promise<void> {
    setCode((await api.account.newRecoveryCode.mutate({ password: field('password') })).recoveryCode);
  }

  return (
    <Setting about="Lost your recovery code? A new one takes its place.">
      <Dialog
        title="New recovery code"
        trigger={<Button>New recovery code</Button>}
        onOpenChange={() => setCode(undefined)}
      >
        {code ? (
          <RecoveryCode code={code} />
        ) : (
          <AccountForm action="Show the new code" onSubmit={replace}>
            <PasswordField />
          </AccountForm>
        )}
      </Dialog>
    </Setting>
  );
}

export function SignOutEverywhere(): ReactNode {
  const signOut = (): Promise<void> => api.account.signOutEverywhere.mutate().then(endSession);
  return (
    <Setting about="End every session, on this device too.">
      <Button onClick={() => void whileChangingSession(signOut).catch(toastError)}>Sign out everywhere</Button>
    </Setting>
  );
}
