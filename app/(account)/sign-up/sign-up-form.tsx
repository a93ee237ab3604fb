'use client';

import { type ReactNode, useState } from 'react';
import { Link } from '@/app/_components/ui/link';
import type { Recipe } from '@/engine';
import { api } from '@/app/_api/client';
import { startSession } from '@/app/_components/account/session';
import { Field, Input } from '@/app/_components/ui/field';
import { Panel } from '@/app/_components/ui/panel';
import { AccountForm, NameField, NewPasswordField } from '../account-form';
import { RecoveryCode } from '../recovery-code';
import { StarterChoice } from './starter-choice';

interface SignUpFormProps {
  next: string;
  needsInvite: boolean;
  starters: readonly Recipe[];
}

export function SignUpForm({ next, needsInvite, starters }: SignUpFormProps): ReactNode {
  const [recoveryCode, setRecoveryCode] = useState<string>();

  async function signUp(field: (name: string) => string): Promise<void> {
    const [name, password] = [field('name'), field('newPassword')];
    const created = await api.account.signUp.mutate({
      name,
      password,
      inviteCode: field('inviteCode'),
      starter: field('starter'),
    });
    // The account exists now, so its code must be shown even if signing in fails. The next page will ask again.
    await startSession(name, password).catch(() => undefined);
    setRecoveryCode(created.recoveryCode);
  }

  if (recoveryCode) {
    return (
      <Panel>
        <RecoveryCode code={recoveryCode} next={next} />
      </Panel>
    );
  }
  return (
    <>
      <Panel>
        <AccountForm action="Create account" onSubmit={signUp}>
          <NameField hint="2 to 24 characters. Other players will see it." />
          <NewPasswordField label="Password" />
          {needsInvite && (
            <Field label="Invite code" hint="Whoever runs this site can tell you.">
              <Input name="inviteCode" required autoComplete="off" autoCapitalize="none" />
            </Field>
          )}
          <StarterChoice starters={starters} />
        </AccountForm>
      </Panel>
      <p className="mt-5 text-center text-sm">
        <Link href={`/sign-in?next=${encodeURIComponent(next)}`} className="link">
          I already have an account
        </Link>
      </p>
    </>
  );
}
