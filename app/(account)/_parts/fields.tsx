'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { Field, Input } from '@/app/_kit/ui/field';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { madePassword, makePassword } from './made-password';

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

function MadePasswordField({ label }: { label: string }): ReactNode {
  const [password] = useState(() => madePassword.get() ?? makePassword());
  useEffect(() => void madePassword.set(password), [password]);
  return (
    <Field
      label={label}
      hint="Made for you, since others on this network could overhear it. Write it down, and never type one here that you use elsewhere."
    >
      <Input
        name="newPassword"
        defaultValue={password}
        onChange={() => madePassword.set(undefined)}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        className="font-mono"
      />
    </Field>
  );
}

export function NewPasswordField({ label = 'New password' }: { label?: string }): ReactNode {
  if (useHydrated() && !isSecureContext) return <MadePasswordField label={label} />;
  return (
    <Field label={label} hint="At least 8 characters.">
      <Input name="newPassword" type="password" required autoComplete="new-password" />
    </Field>
  );
}
