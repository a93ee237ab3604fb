import { useMutation, useQuery } from '@tanstack/react-query';
import { Layers } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { v4 as uuid } from 'uuid';
import { api, queryClient, trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm, Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { Empty } from '@/app/_kit/ui/states';
import { toastError } from '@/app/_kit/ui/toast';
import { Checkbox } from '@/app/_kit/ui/toggle';
import { MADE_LIMITS, type MadeCard } from '@/engine/made';
import { counted } from '@/engine/text';
import type { OwnSet } from '@/server/modules/workshop';
import { setPath } from '../_parts/paths';

const refresh = (): Promise<void> => queryClient.invalidateQueries(trpc.workshop.pathFilter());
const cardsIn = ({ cardIds }: OwnSet, cards: MadeCard[]): string[] =>
  cards.map(({ id }) => id).filter((id) => cardIds.includes(id));

function SetDialog({ set, cards, onClose }: { set: OwnSet; cards: MadeCard[]; onClose: () => void }): ReactNode {
  const [cardIds, setCardIds] = useState(cardsIn(set, cards));
  async function save(field: (name: string) => string): Promise<void> {
    await api.workshop.saveSet.mutate({ id: set.id, name: field('name'), cardIds });
    await refresh();
    onClose();
  }
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={set.name || 'A new set'}
      description={`Choose up to ${MADE_LIMITS.cardsInSet} of your cards.`}
    >
      <Form action="Save the set" onSubmit={save}>
        <Field label="Name">
          <Input name="name" defaultValue={set.name} maxLength={MADE_LIMITS.setName} autoComplete="off" />
        </Field>
        <div className="grid max-h-64 grid-cols-1 overflow-y-auto p-1 sm:grid-cols-2">
          {cards.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={cardIds.includes(id)}
              onChange={(has) => setCardIds(has ? [...cardIds, id] : cardIds.filter((each) => each !== id))}
            />
          ))}
        </div>
      </Form>
    </Dialog>
  );
}

export function OwnSets({ cards }: { cards: MadeCard[] }): ReactNode {
  const sets = useQuery(trpc.workshop.sets.queryOptions());
  const [edited, setEdited] = useState<OwnSet>();
  const remove = useMutation(trpc.workshop.deleteSet.mutationOptions({ onSuccess: refresh, onError: toastError }));
  const begin = (
    <Button disabled={cards.length === 0} onClick={() => setEdited({ id: uuid(), name: '', cardIds: [] })}>
      New set
    </Button>
  );
  return (
    <>
      <Loaded query={sets}>
        {(all) =>
          all.length === 0 ? (
            <Empty title="No sets yet" icon={<Layers />} action={begin}>
              Group your cards into a set, to play them against a friend or in an event.
            </Empty>
          ) : (
            <Panel title="Your sets" actions={begin} className="max-w-3xl">
              <Rows>
                {all.map((set) => (
                  <li key={set.id} className="max-sm:gap-1!">
                    <Lines title={set.name} detail={counted(cardsIn(set, cards).length, 'card')} />
                    <Confirm
                      title={`Delete ${set.name}?`}
                      description="Its cards stay."
                      confirmLabel="Delete"
                      danger
                      onConfirm={() => remove.mutate({ id: set.id })}
                      trigger={
                        <Button size="sm" variant="ghost">
                          Delete
                        </Button>
                      }
                    />
                    <Button size="sm" variant="ghost" onClick={() => setEdited(set)}>
                      Change
                    </Button>
                    <ButtonLink size="sm" variant="primary" href={setPath(set.id)}>
                      Open
                    </ButtonLink>
                  </li>
                ))}
              </Rows>
            </Panel>
          )
        }
      </Loaded>
      {edited && <SetDialog set={edited} cards={cards} onClose={() => setEdited(undefined)} />}
    </>
  );
}
