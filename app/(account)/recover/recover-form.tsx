'use client';

import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Field, Input } from '@/app/_kit/ui/field';
import { NameField, NewPasswordField } from '../_parts/fields';
import { NewCodeForm } from '../_parts/new-code-form';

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
