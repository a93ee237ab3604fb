'use client';

import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { usePlayer, useSite } from '@/app/_kit/api/viewer';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Checkbox } from '@/app/_kit/ui/toggle';
import type { Recipe } from '@/engine';
import { NameField, NewPasswordField } from '../_parts/fields';
import { NewCodeForm } from '../_parts/new-code-form';
import { ProviderChoices } from '../_parts/provider-button';
import { loadAfresh, startFirstSession, whileChangingSession } from '../_parts/session';
import { StarterChoice } from './starter-choice';

interface SignUpFormProps {
  next: string;
  needsInvite: boolean;
  /** From the link that led here, as an event's does. */
  invite: string | undefined;
  starters: readonly Recipe[];
}

const NAME_HINT = '2 to 24 characters. Other players will see it.';

function InviteField({ invite }: Pick<SignUpFormProps, 'invite'>): ReactNode {
  return (
    <Field label="Invite code" hint={invite ? 'Your link has filled this in.' : 'Whoever runs this site can tell you.'}>
      <Input name="inviteCode" defaultValue={invite} required autoComplete="off" autoCapitalize="none" />
    </Field>
  );
}

/** For someone who has just come back from a provider, and needs no password. */
export function FirstSignInForm({
  provider,
  next,
  needsInvite,
  invite,
  starters,
}: SignUpFormProps & { provider: string }): ReactNode {
  const submit = (field: (name: string) => string): Promise<void> =>
    whileChangingSession(async () => {
      await startFirstSession({
        provider,
        name: field('name'),
        inviteCode: field('inviteCode'),
        starter: field('starter'),
      });
      await loadAfresh(next);
    });
  return (
    <>
      <Panel>
        <Form action="Create account" onSubmit={submit}>
          <NameField hint={NAME_HINT} />
          {needsInvite && <InviteField invite={invite} />}
          <StarterChoice starters={starters} />
        </Form>
      </Panel>
      <p className="mt-5 text-center text-sm text-muted">
        Do you have an account here already?{' '}
        <Link href={`/sign-in?next=${encodeURIComponent(`/settings?link=${provider}`)}`} className="link">
          Sign in, and link this to it
        </Link>
      </p>
    </>
  );
}

export function SignUpForm({ next, needsInvite, invite, starters }: SignUpFormProps): ReactNode {
  const [bot, setBot] = useState(false);
  const isGuest = usePlayer() !== null;
  const { providers } = useSite();
  return (
    <>
      <Panel>
        {isGuest && providers.length > 0 && (
          <p className="mb-3 text-xs text-muted">
            If you continue with an account that is linked here already, you are signed in to it, and your games as a
            guest stay behind.
          </p>
        )}
        <ProviderChoices next={next} invite={invite} />
        <NewCodeForm
          action="Create account"
          next={bot ? '/settings#tokens' : next}
          send={(request, field) =>
            api.account.signUp.mutate({ ...request, inviteCode: field('inviteCode'), starter: field('starter'), bot })
          }
        >
          <NameField hint={NAME_HINT} />
          <NewPasswordField label="Password" />
          {needsInvite && <InviteField invite={invite} />}
          {!bot && <StarterChoice starters={starters} />}
          <div hidden={isGuest}>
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
