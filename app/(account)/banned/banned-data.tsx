'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Form } from '@/app/_kit/ui/form';
import { saveFile } from '@/app/_kit/ui/save-file';
import { Notice } from '@/app/_kit/ui/states';
import { NameField, PasswordField } from '../_parts/fields';
import { wholeExport } from '../_parts/whole-export';

type FieldReader = (name: string) => string;

const credentials = (field: FieldReader): { name?: string; password: string } => ({
  name: field('name') || undefined,
  password: field('password'),
});

async function download(field: FieldReader): Promise<void> {
  const owner = credentials(field);
  const first = await api.account.exportBanned.mutate(owner);
  const texts: string[] = [];
  for await (const text of wholeExport(first, (after) => api.history.exportBanned.mutate({ ...owner, after })))
    texts.push(text);
  saveFile('sorcery-account', 'json', new Blob(texts, { type: 'application/json' }));
}

/** `proved` says that the player has just signed in at a provider. */
export function BannedData({ proved }: { proved: boolean }): ReactNode {
  const fields = !proved && (
    <>
      <NameField />
      <PasswordField />
    </>
  );
  const [deleted, setDeleted] = useState(false);
  if (deleted) return <Notice>Your account is deleted.</Notice>;
  return (
    <>
      <Form action="Download my data" onSubmit={download}>
        {fields}
      </Form>
      <Dialog
        title="Delete your account?"
        description="This cannot be undone."
        trigger={<Button variant="danger">Delete my account</Button>}
      >
        <Form
          action="Delete for ever"
          variant="danger"
          onSubmit={(field) => api.account.deleteBanned.mutate(credentials(field)).then(() => setDeleted(true))}
        >
          {fields}
        </Form>
      </Dialog>
    </>
  );
}
