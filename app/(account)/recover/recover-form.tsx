'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_api/client';
import { startSession, whileChangingSession } from '@/app/_components/account/session';
import { Field, Input } from '@/app/_components/ui/field';
import { AccountForm, NameField, NewPasswordField } from '../account-form';
import { RecoveryCode } from '../recovery-code';

export function RecoverForm(): ReactNode {
  const [newCode, setNewCode] = useState<string>();

  async function recover(field: (name: string) => string): Promise<void> {
    const [name, password] = [field('name'), field('newPassword')];
    const { recoveryCode } = await api.account.recover.mutate({ name, password, recoveryCode: field('recoveryCode') });
    // The old code is spent, so the new one must be shown even if signing in fails.
    await startSession(name, password).catch(() => undefined);
    setNewCode(recoveryCode);
  }

  if (newCode) return <RecoveryCode code={newCode} next="/play" />;
  return (
    <AccountForm action="Set new password" onSubmit={(field) => whileChangingSession(() => recover(field))}>
      <NameField />
      <Field label="Recovery code">
        <Input name="recoveryCode" required autoComplete="off" spellCheck={false} />
      </Field>
      <NewPasswordField />
    </AccountForm>
  );
}
