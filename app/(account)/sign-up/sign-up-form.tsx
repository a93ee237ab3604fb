'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Field, Input } from '@/app/_kit/ui/field';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Checkbox } from '@/app/_kit/ui/toggle';
import type { Recipe } from '@/engine';
import { NameField, NewPasswordField } from '../_parts/fields';
import { NewCodeForm } from '../_parts/new-code-form';
import { StarterChoice } from './starter-choice';

interface SignUpFormProps {
  next: string;
  needsInvite: boolean;
  /** From the link that led here, as an event's does. */
  invite: string | undefined;
  starters: readonly Recipe[];
}

export function SignUpForm({ next, needsInvite, invite, starters }: SignUpFormProps): ReactNode {
  const [bot, setBot] = useState(false);
  return (
    <>
      <Panel>
        <NewCodeForm
          action="Create account"
          next={bot ? '/settings#tokens' : next}
          send={(request, field) =>
            api.account.signUp.mutate({ ...request, inviteCode: field('inviteCode'), starter: field('starter'), bot })
          }
        >
          <NameField hint="2 to 24 characters. Other players will see it." />
          <NewPasswordField label="Password" />
          {needsInvite && (
            <Field
              label="Invite code"
              hint={invite ? 'Your link has filled this in.' : 'Whoever runs this site can tell you.'}
            >
              <Input name="inviteCode" defaultValue={invite} required autoComplete="off" autoCapitalize="none" />
            </Field>
          )}
          {!bot && <StarterChoice starters={starters} />}
          <div>
            <Checkbox
              label="This is a bot account, for a program"
              checked={bot}
              onChange={setBot}
              className="text-muted"
            />
            {bot && (
              <p className="text-xs text-muted">
                It stays a bot for good, with [BOT] before its name. It may play any card, earns nothing, and cannot
                join the queues.
              </p>
            )}
          </div>
        </NewCodeForm>
      </Panel>
      <p className="mt-5 text-center text-sm">
        <Link href={`/sign-in?next=${encodeURIComponent(next)}`} className="link">
          I already have an account
        </Link>
      </p>
    </>
  );
}
