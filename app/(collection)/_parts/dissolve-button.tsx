import type { ComponentProps, ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { toast } from '@/app/_kit/ui/toast';
import { counted } from '@/engine/text';
import type { OwnedCopy } from '@/server/modules/collection';
import { BrokenDecks } from './broken-decks';
import { CardTally } from './card-tally';
import { useRequest } from './use-request';
import { VoidedOffers } from './voided-offers';

type DissolveButtonProps = ComponentProps<typeof Button> & {
  copies: Pick<OwnedCopy, 'id' | 'card' | 'finish' | 'worth' | 'refunded'>[];
  /** How the question names the copies. */
  what: string;
};

export function DissolveButton({ copies, what, ...button }: DissolveButtonProps): ReactNode {
  const worth = copies.reduce((sum, copy) => sum + copy.worth, 0);
  const refunds = copies.filter((copy) => copy.refunded).length;
  const refund = refunds > 0 ? `, with the full crafting cost of ${counted(refunds, 'weakened card')}` : '';
  const dissolve = useRequest(
    (copyIds: string[], requestId) => api.collection.dissolve.mutate({ copyIds, requestId }),
    ({ dust }) => toast(`You gained ${dust} dust.`, 'good'),
  );
  return (
    <Confirm
      trigger={<Button busy={dissolve.busy} {...button} />}
      title={`Dissolve ${what}?`}
      description={`You gain ${worth} dust${refund}. This cannot be undone.`}
      confirmLabel="Dissolve"
      danger
      onConfirm={() => dissolve.send(copies.map(({ id }) => id))}
    >
      <div className="grid gap-3">
        <CardTally cards={copies.map((copy) => copy.card)} />
        <BrokenDecks leaving={copies} />
        <VoidedOffers leaving={copies} />
      </div>
    </Confirm>
  );
}
