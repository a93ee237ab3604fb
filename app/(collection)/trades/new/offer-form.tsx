'use client';
import { useQuery } from '@tanstack/react-query';
import { Lock } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useMemo } from 'react';
import * as z from 'zod/mini';
import { api, type Inputs, isTransient, type Outputs, trpc } from '@/app/_kit/api/client';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty } from '@/app/_kit/ui/states';
import type { CardId } from '@/engine';
import { playableSet } from '@/engine/collection';
import { BrokenDecks } from '../../_parts/broken-decks';
import { useCollection } from '../../_parts/use-collection';
import { useRequest } from '../../_parts/use-request';
import type { ListedTrade } from '../open-offer';
import { Terms } from '../terms';
import { Binder } from './binder';

interface OfferFormProps {
  partner: string;
  /** The offer that this one answers, whose copies are chosen to begin with. */
  countered: ListedTrade | undefined;
}

function Choices({
  binders,
  countered,
}: {
  binders: Outputs['trade']['binders'];
  countered: ListedTrade | undefined;
}): ReactNode {
  const router = useRouter();
  const owned = useCollection().data?.owned;
  // The choice is kept until the offer is sent, so that it outlasts a reload, or a look at a card's page.
  const key = `sorcery.offer.${countered?.id ?? binders.name}`;
  const draft = useMemo(() => stored(key, z.array(z.string()), 'sessionStorage'), [key]);
  const chosen = useStored(draft) ?? (countered ? [...countered.give, ...countered.get] : []).map(({ id }) => id);
  const give = binders.mine.filter(({ id }) => chosen.includes(id));
  const get = binders.theirs.filter(({ id }) => chosen.includes(id));
  const offer = useRequest(
    (terms: Omit<Inputs['trade']['offer'], 'requestId'>, requestId) => api.trade.offer.mutate({ ...terms, requestId }),
    () => {
      draft.set(undefined);
      router.replace('/trades');
    },
  );

  const toggle = (id: string): void =>
    void draft.set(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);
  const surplus = (card: CardId): number => (owned ? (owned.get(card) ?? 0) - playableSet(card) : 0);
  return (
    <>
      <div className="grid grid-cols-1 gap-5 md:grid-cols-2">
        <Binder
          title="You give"
          copies={binders.mine}
          chosen={give}
          hint={(card) => surplus(card) > 0 && 'Spare'}
          onToggle={toggle}
        />
        <Binder
          title={`${binders.name} gives`}
          copies={binders.theirs}
          chosen={get}
          hint={(card) => surplus(card) < 0 && 'Needed'}
          onToggle={toggle}
        />
      </div>
      <div className="panel sticky bottom-[calc(var(--thumb-bar)+0.5rem)] mt-5 flex items-center justify-between gap-3 p-3 pl-4 shadow-float">
        <p role="status" className="text-sm">
          You give <b className="text-gold-bright">{give.length}</b> and get{' '}
          <b className="text-gold-bright">{get.length}</b>
        </p>
        <Confirm
          trigger={
            <Button variant="primary" disabled={give.length + get.length === 0} busy={offer.busy}>
              Review the offer
            </Button>
          }
          title={`Your offer to ${binders.name}`}
          size="lg"
          confirmLabel="Send the offer"
          onConfirm={() =>
            offer.send({
              to: binders.name,
              give: give.map(({ id }) => id),
              get: get.map(({ id }) => id),
              counters: countered?.id,
            })
          }
        >
          <div className="flex flex-col gap-3">
            <Terms give={give} get={get} />
            <BrokenDecks leaving={give} arriving={get} />
          </div>
        </Confirm>
      </div>
    </>
  );
}

export function OfferForm({ partner, countered }: OfferFormProps): ReactNode {
  const binders = useQuery(trpc.trade.binders.queryOptions({ name: partner }));
  if (binders.error && !isTransient(binders.error)) {
    return (
      <Empty title="You cannot make this offer" icon={<Lock />}>
        <span className="wrap-anywhere">{binders.error.message}</span>
      </Empty>
    );
  }
  return <Loaded query={binders}>{(loaded) => <Choices binders={loaded} countered={countered} />}</Loaded>;
}
