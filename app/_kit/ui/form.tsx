'use client';

import { useMutation } from '@tanstack/react-query';
import type { ComponentProps, ReactNode } from 'react';
import { messageOf } from '../api/client';
import { Button } from './button';
import { Notice } from './states';

interface FormProps {
  action: string;
  variant?: ComponentProps<typeof Button>['variant'];
  /** `field` reads an input by its name. A rejection's message is shown on the form. */
  onSubmit: (field: (name: string) => string) => Promise<unknown>;
  children?: ReactNode;
}

export function Form({ action, variant = 'primary', onSubmit, children }: FormProps): ReactNode {
  const submit = useMutation({ mutationFn: (form: FormData) => onSubmit((name) => String(form.get(name) ?? '')) });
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
      <Button type="submit" variant={variant} busy={submit.isPending}>
        {action}
      </Button>
    </form>
  );
}
