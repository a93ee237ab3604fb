'use client';

import { type ReactNode, useState } from 'react';
import { api, messageOf } from '@/app/_kit/api/client';
import { buttonClass } from '@/app/_kit/ui/button';
import { Form } from '@/app/_kit/ui/form';
import { Link } from '@/app/_kit/ui/link';
import { Notice } from '@/app/_kit/ui/states';
import { NameField, PasswordField } from '../_parts/fields';
import { loadAfresh, startSession } from '../_parts/session';

const isSameName = (a: string, b: string): boolean => a.trim().localeCompare(b, 'en', { sensitivity: 'accent' }) === 0;

export function SignInForm({ next }: { next: string }): ReactNode {
  const [banned, setBanned] = useState(false);
  const [newName, setNewName] = useState<string>();

  async function signIn(field: (name: string) => string): Promise<void> {
    await startSession(field('name'), field('password')).catch((error: unknown) => {
      // next-auth passes on only the words of a refusal.
      setBanned(messageOf(error).includes('banned'));
      throw error;
    });
    const me = await api.account.me.query().catch(() => undefined);
    if (me && !isSameName(field('name'), me.name)) setNewName(me.name);
    else await loadAfresh(next);
  }

  if (newName) {
    return (
      <div className="flex flex-col gap-4">
        <Notice>
          A moderator has changed your name to <b>{newName}</b>. Everything else is as you left it.
        </Notice>
        <a href={next} className={buttonClass({ variant: 'primary' })}>
          Continue
        </a>
      </div>
    );
  }
  return (
    <>
      <Form action="Sign in" onSubmit={signIn}>
        <NameField />
        <PasswordField />
      </Form>
      {banned && (
        <Link href="/banned" className="link mt-4 block text-center text-sm">
          Download or delete your data
        </Link>
      )}
    </>
  );
}
