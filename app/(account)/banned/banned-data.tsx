'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_api/client';
import { NameField, PasswordField } from '@/app/_components/account/fields';
import { Button } from '@/app/_components/ui/button';
import { Dialog } from '@/app/_components/ui/dialog';
import { Form } from '@/app/_components/ui/form';
import { saveFile } from '@/app/_components/ui/save-file';
import { Notice } from '@/app/_components/ui/states';
import { wholeExport } from '../whole-export';

type Reader = (name: string) => string;

const credentials = (field: Reader): { name: string; password: string } => ({
  name: field('name'),
  password: field('password'),
});

async function download(field: Reader): Promise<void> {
  const owner = credentials(field);
  const first = await api.account.exportBanned.mutate(owner);
  const texts: string[] = [];
  for await (const text of wholeExport(first, (after) => api.account.exportBannedPlayed.mutate({ ...owner, after })))
    texts.push(text);
  saveFile('sorcery-account', 'json', new Blob(texts, { type: 'application/json' }));
}

export function BannedData(): ReactNode {
  const [deleted, setDeleted] = useState(false);
  if (deleted) return <Notice>Your account is deleted.</Notice>;
  return (
    <>
      <Form action="Download my data" onSubmit={download}>
        <NameField />
        <PasswordField />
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
          <NameField />
          <PasswordField />
        </Form>
      </Dialog>
    </>
  );
}
