'use client';

import type { ReactNode } from 'react';
import { loadAfresh, startSession } from '@/app/_components/account/session';
import { NameField, PasswordField } from '@/app/_components/account/fields';
import { Form } from '@/app/_components/ui/form';

export function SignInForm({ next }: { next: string }): ReactNode {
  return (
    <Form
      action="Sign in"
      onSubmit={async (field) => {
        await startSession(field('name'), field('password'));
        await loadAfresh(next);
      }}
    >
      <NameField />
      <PasswordField />
    </Form>
  );
}
