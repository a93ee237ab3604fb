'use client';

import type { ReactNode } from 'react';
import { loadAfresh, startSession } from '@/app/_components/account/session';
import { AccountForm, NameField, PasswordField } from '../account-form';

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <AccountForm
      action="Sign in"
      onSubmit={async (field) => {
        await startSession(field('name'), field('password'));
        await loadAfresh(next);
      }}
    >
      <NameField />
      <PasswordField />
    </AccountForm>
  );
}
