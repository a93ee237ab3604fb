'use client';

import type { ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { Field, Input } from '@/app/_components/ui/field';
import { NameField, NewPasswordField } from '@/app/_components/account/fields';
import { NewCodeForm } from '../new-code-form';

export function RecoverForm(): ReactNode {
  return (
    <NewCodeForm
      action="Set new password"
      next="/play"
      send={(request, field) => api.account.recover.mutate({ ...request, recoveryCode: field('recoveryCode') })}
    >
      <NameField />
      <Field label="Recovery code">
        <Input name="recoveryCode" required autoComplete="off" spellCheck={false} />
      </Field>
      <NewPasswordField />
    </NewCodeForm>
  );
}
