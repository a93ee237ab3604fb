'use client';

import type { ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { leaveBy } from '@/app/_components/account/session';
import { Button, buttonClass } from '@/app/_components/ui/button';
import { Dialog } from '@/app/_components/ui/dialog';
import { PasswordField } from '@/app/_components/account/fields';
import { Form } from '@/app/_components/ui/form';
import { forgetAllStored } from '@/app/_components/ui/stored';
import { Setting } from './setting';

export function DownloadData(): ReactNode {
  return (
    <Setting about="All that the site keeps about you, but for your password and recovery code, as one JSON file.">
      <a href="/settings/data.json" download className={buttonClass()}>
        Download my data
      </a>
    </Setting>
  );
}

export function DeleteAccount(): ReactNode {
  return (
    <Setting about="Your name and decks are erased, and your cards are lost for good. Your opponents keep their games, without your name.">
      <Dialog
        title="Delete your account?"
        description="This cannot be undone. A game in progress is conceded."
        trigger={<Button variant="danger">Delete my account</Button>}
      >
        <Form
          action="Delete for ever"
          variant="danger"
          onSubmit={(field) =>
            leaveBy(() => api.account.delete.mutate({ password: field('password') }).then(forgetAllStored))
          }
        >
          <PasswordField />
        </Form>
      </Dialog>
    </Setting>
  );
}
