import type { ReactNode } from 'react';
import { Field, Input } from '../ui/field';

export function NameField({ hint }: { hint?: string }): ReactNode {
  return (
    <Field label="Name" hint={hint}>
      <Input name="name" required autoComplete="username" autoCapitalize="none" spellCheck={false} />
    </Field>
  );
}

export function PasswordField({ label = 'Password' }: { label?: string }): ReactNode {
  return (
    <Field label={label}>
      <Input name="password" type="password" required autoComplete="current-password" />
    </Field>
  );
}

export function NewPasswordField({ label = 'New password' }: { label?: string }): ReactNode {
  return (
    <Field label={label} hint="At least 8 characters.">
      <Input name="newPassword" type="password" required autoComplete="new-password" />
    </Field>
  );
}
