'use client';

import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { messageOf } from '@/app/_api/client';
import { Button } from '@/app/_components/ui/button';
import { Field, Input } from '@/app/_components/ui/field';
import { Notice } from '@/app/_components/ui/states';
import { useHydrated } from '@/app/_components/ui/use-hydrated';

interface AccountFormProps {
  action: string;
  variant?: ComponentProps<typeof Button>['variant'];
  /** `field` reads an input by its name. A rejection's message is shown on the form. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
}

export function AccountForm({ action, variant = 'primary', onSubmit, children }: AccountFormProps): ReactNode {
  const submit = useMutation({ mutationFn: (form: FormData) => onSubmit((name) => String(form.get(name) ?? '')) });
  // Before its script has loaded, the browser would send the form itself.
  const ready = useHydrated();
  return (
    <form
      method="post"
      noValidate
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit.mutate(new FormData(event.currentTarget));
      }}
    >
      {children}
      {submit.error && <Notice tone="danger">{messageOf(submit.error)}</Notice>}
      <Button type="submit" variant={variant} disabled={!ready} busy={submit.isPending}>
        {action}
      </Button>
    </form>
  );
}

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
