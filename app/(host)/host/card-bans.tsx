import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Field, Select } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { toastError } from '@/app/_kit/ui/toast';
import { CURRENT_RULESET } from '@/engine';

const BY_NAME = CURRENT_RULESET.cards.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));

export function CardBans(): ReactNode {
  const change = useMutation(
    trpc.host.banCard.mutationOptions({ onSuccess: () => queryClient.invalidateQueries(trpc.deck.pathFilter()) }),
  );
  const bans = useQuery(trpc.deck.banned.queryOptions());
  return (
    <Loaded query={bans}>
      {(banned) => (
        <div className="flex flex-col gap-6">
          <Rows empty="No card is banned.">
            {BY_NAME.filter(({ id }) => banned.includes(id)).map(({ id, name, text }) => (
              <li key={id}>
                <Lines title={name} detail={text} />
                <Button
                  size="sm"
                  disabled={change.isPending}
                  onClick={() => change.mutate({ card: id, banned: false }, { onError: toastError })}
                >
                  Let back in
                </Button>
              </li>
            ))}
          </Rows>
          <Form
            action="Ban this card"
            variant="danger"
            onSubmit={(field) => change.mutateAsync({ card: field('card'), banned: true })}
          >
            <Field label="Card" hint="A ban holds in Standard and the queues, at once. Games in progress go on.">
              <Select name="card">
                {BY_NAME.filter(({ id }) => !banned.includes(id)).map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          </Form>
        </div>
      )}
    </Loaded>
  );
}
