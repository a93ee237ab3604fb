'use client';

import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { forgetAllStored } from '@/app/_kit/storage/stored';
import { Button, buttonClass } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Form } from '@/app/_kit/ui/form';
import { ConfirmField } from '../_parts/confirm-field';
import { leaveBy } from '../_parts/session';
import { Setting } from '../_parts/setting';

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
          <ConfirmField />
        </Form>
      </Dialog>
    </Setting>
  );
}
