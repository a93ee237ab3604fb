'use client';

import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Form } from '@/app/_kit/ui/form';
import { loadAfresh } from '@/app/(account)/_parts/session';

export function ClaimForm({ code, name }: { code: string; name: string }): ReactNode {
  return (
    <Form
      action="Claim this site"
      onSubmit={() => api.host.claim.mutate({ code }).then(() => loadAfresh('/host?tab=site'))}
    >
      <p className="text-center text-sm wrap-anywhere text-muted">This makes {name} a host. The link works once.</p>
    </Form>
  );
}
