'use client';

import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, codeOf, isTransient, messageOf } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Form } from '@/app/_kit/ui/form';
import { toast } from '@/app/_kit/ui/toast';
import { forgetShown, RecoveryCode } from '../_parts/code-display';
import { ConfirmField } from '../_parts/confirm-field';
import { NewPasswordField } from '../_parts/fields';
import { leaveBy, newRecoveryCode, startSession, whileChangingSession } from '../_parts/session';
import { Setting } from '../_parts/setting';

export function ChangePassword({ name, hasOne }: { name: string; hasOne: boolean }): ReactNode {
  const action = hasOne ? 'Change password' : 'Set a password';
  const [code, setCode] = useState<string>();

  async function change(field: (name: string) => string): Promise<void> {
    const [password, newPassword] = [field('password'), field('newPassword')];
    let answer: { recoveryCode: string };
    try {
      answer = await api.account.changePassword.mutate({ password, newPassword });
      await startSession(name, newPassword).catch(() => undefined);
    } catch (error) {
      if (!isTransient(error) && codeOf(error) !== 'UNAUTHORIZED') throw error;
      // If only the answer was lost, now or on an earlier try, the new password works. Its code was lost with it.
      await startSession(name, newPassword).catch(() => Promise.reject(error));
      answer = await api.account.newRecoveryCode.mutate({ password: newPassword });
    }
    setCode(answer.recoveryCode);
  }

  function finish(): void {
    forgetShown();
    location.reload();
  }

  return (
    <Setting about="A new password signs you out on your other devices, ends your tokens and links, and comes with a new recovery code.">
      <Dialog
        title={code ? 'Password changed' : action}
        description={code && hasOne && 'Your old recovery code no longer works.'}
        trigger={<Button>{action}</Button>}
        onOpenChange={() => code && finish()}
        actions={code && <Button onClick={finish}>Done</Button>}
      >
        {code ? (
          <RecoveryCode code={code} withPassword />
        ) : (
          <Form action="Save password" onSubmit={(field) => whileChangingSession(() => change(field))}>
            <ConfirmField label="Current password" />
            <NewPasswordField />
          </Form>
        )}
      </Dialog>
    </Setting>
  );
}

export function NewRecoveryCode(): ReactNode {
  const [code, setCode] = useState<string>();

  async function replace(field: (name: string) => string): Promise<void> {
    setCode((await api.account.newRecoveryCode.mutate({ password: field('password') })).recoveryCode);
    newRecoveryCode.set(undefined);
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
          <Form action="Show the new code" onSubmit={replace}>
            <ConfirmField />
          </Form>
        )}
      </Dialog>
    </Setting>
  );
}

export function SignOutEverywhere(): ReactNode {
  const signOut = useMutation({
    mutationFn: () => leaveBy(() => api.account.signOutEverywhere.mutate()),
    onError: (error) => toast(`Could not sign you out. ${messageOf(error)}`, 'danger'),
  });
  return (
    <Setting about="End every session and token, on this device too.">
      <Button busy={signOut.isPending} onClick={() => signOut.mutate()}>
        Sign out everywhere
      </Button>
    </Setting>
  );
}
