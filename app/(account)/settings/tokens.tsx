'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api, messageOf, queryClient, trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Link } from '@/app/_kit/ui/link';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { localTime } from '@/app/_kit/ui/time';
import { toast } from '@/app/_kit/ui/toast';
import { Checkbox } from '@/app/_kit/ui/toggle';
import type { Scope } from '@/server/api/operations';
import type { ListedToken } from '@/server/modules/account';
import { Setting } from '../_parts/setting';

const reload = (): Promise<void> => queryClient.invalidateQueries(trpc.token.pathFilter());

function TokenForm({ onMade }: { onMade: (token: string) => void }): ReactNode {
  const bot = useViewer()?.bot;
  const [scopes, setScopes] = useState<Scope[]>([bot ? 'play' : 'read']);
  const offered: [Scope, string][] = [
    ['read', 'see your games, hand, decks and collection'],
    ['decks', 'make, change and delete your decks'],
    ['play', `play ${bot ? '' : 'unrated '}games as you, and run your events`],
  ];
  async function create(field: (name: string) => string): Promise<void> {
    // A token whose answer was lost shows in the list, to be revoked.
    onMade((await api.token.create.mutate({ name: field('name'), scopes }).finally(() => void reload())).token);
  }
  return (
    <Form action="Make the token" onSubmit={create}>
      <Field label="Name" hint="Say which program it is for.">
        <Input name="name" maxLength={40} autoComplete="off" />
      </Field>
      <fieldset className="flex flex-col gap-2.5">
        <legend className="mb-1 text-sm font-medium">It may</legend>
        {offered.map(([scope, about]) => (
          <Checkbox
            key={scope}
            label={
              <span>
                <b translate="no">{scope}</b>: {about}
              </span>
            }
            checked={scopes.includes(scope)}
            onChange={(on) => setScopes(on ? [...scopes, scope] : scopes.filter((each) => each !== scope))}
          />
        ))}
      </fieldset>
    </Form>
  );
}

function NewToken(): ReactNode {
  const [token, setToken] = useState<string>();
  return (
    <Dialog
      title={token ? 'Your token' : 'New token'}
      description={token && 'Copy it now, because it is shown only once. Keep it as secret as a password.'}
      trigger={<Button>New token</Button>}
      onOpenChange={() => setToken(undefined)}
      actions={token && <CopyButton text={token}>Copy token</CopyButton>}
    >
      {token ? (
        <code
          translate="no"
          className="block rounded-lg border border-gold-deep bg-night/70 p-3 font-mono text-sm break-all text-gold-bright select-all"
        >
          {token}
        </code>
      ) : (
        <TokenForm onMade={setToken} />
      )}
    </Dialog>
  );
}

function TokenRow({ id, name, scopes, createdAt, usedAt }: ListedToken): ReactNode {
  const revoke = useMutation(
    trpc.token.revoke.mutationOptions({
      onError: (error) => toast(`The token was not revoked. ${messageOf(error)}`, 'danger'),
      onSettled: reload,
    }),
  );
  return (
    <li>
      <Lines
        title={name}
        detail={`${usedAt ? `Last used ${localTime(usedAt)}` : 'Never used'} · ${scopes.join(', ')} · Made ${localTime(createdAt)}`}
      />
      <Button
        size="sm"
        variant="danger"
        aria-label={`Revoke ${name}`}
        busy={revoke.isPending}
        onClick={() => revoke.mutate({ id })}
      >
        Revoke
      </Button>
    </li>
  );
}

export function Tokens(): ReactNode {
  const tokens = useQuery(trpc.token.list.queryOptions());
  return (
    <>
      <div className="mb-4">
        <Loaded query={tokens}>
          {(list) => (
            <Rows empty="No program can act for you.">
              {list.map((token) => (
                <TokenRow key={token.id} {...token} />
              ))}
            </Rows>
          )}
        </Loaded>
      </div>
      <Setting
        about={
          <>
            A token lets a program use{' '}
            <Link href="/api" className="link">
              the API
            </Link>{' '}
            as you, without your password. A new password ends them all.
          </>
        }
      >
        <NewToken />
      </Setting>
    </>
  );
}
