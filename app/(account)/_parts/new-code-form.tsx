'use client';

import { type ReactNode, useState } from 'react';
import { v4 as uuid } from 'uuid';
import * as z from 'zod/mini';
import { storedForAll } from '@/app/_kit/storage/stored';
import { Form } from '@/app/_kit/ui/form';
import { RecoveryCode } from './code-display';
import { loadAfresh, newRecoveryCode, startSession, whileChangingSession } from './session';

/** Every try carries this request id until one is answered, after a reload too, so a lost code is given again. */
const unanswered = storedForAll('sorcery.code-request', z.uuid());

interface NewCodeFormProps {
  action: string;
  next: string;
  send: (
    request: { name: string; password: string; requestId: string },
    field: (name: string) => string,
  ) => Promise<{ recoveryCode: string }>;
  /** The fields, among them a `NameField` and a `NewPasswordField`. */
  children: ReactNode;
}

/** A form that sets a password, and ends with the player signed in and looking at a new recovery code. */
export function NewCodeForm({ action, next, send, children }: NewCodeFormProps): ReactNode {
  const [codeHere, showHere] = useState<string>();

  async function submit(field: (name: string) => string): Promise<void> {
    const [name, password, requestId] = [field('name'), field('newPassword'), unanswered.get() ?? uuid()];
    unanswered.set(requestId);
    const { recoveryCode: code } = await send({ name, password, requestId }, field);
    const kept = newRecoveryCode.set(code);
    const signedIn = await startSession(name, password).then(
      () => true,
      () => false,
    );
    unanswered.set(undefined);
    if (kept && signedIn) await loadAfresh(`/recovery-code?next=${encodeURIComponent(next)}`);
    // The password has changed, so show the code here even if storing it or signing in failed.
    showHere(code);
  }

  // Link to the sign-in page, which forwards a player who is signed in already.
  if (codeHere) return <RecoveryCode code={codeHere} withPassword next={`/sign-in?next=${encodeURIComponent(next)}`} />;
  return (
    <Form action={action} onSubmit={(field) => whileChangingSession(() => submit(field))}>
      {children}
    </Form>
  );
}
