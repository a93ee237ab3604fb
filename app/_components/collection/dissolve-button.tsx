import type { ComponentProps, ReactNode } from 'react';
import { api } from '@/app/_api/client';
import { CURRENT_RULESET, type Copy } from '@/engine';
import { dustValue } from '@/engine/collection';
import { Button } from '../ui/button';
import { Confirm } from '../ui/dialog';
import { toast } from '../ui/toast';
import { BrokenDecks } from './broken-decks';
import { CardTally } from './card-tally';
import { useRequest } from './use-request';
import { VoidedOffers } from './voided-offers';

type DissolveButtonProps = ComponentProps<typeof Button> & {
  copies: (Copy & { id: string })[];
  /** How the question names the copies. */
  what: string;
};

export function DissolveButton({ copies, what, ...button }: DissolveButtonProps): ReactNode {
  const worth = copies.reduce((sum, copy) => sum + dustValue(CURRENT_RULESET.card(copy.card).rarity, copy.finish), 0);
  const dissolve = useRequest(
    (copyIds: string[], requestId) => api.collection.dissolve.mutate({ copyIds, requestId }),
    ({ dust }) => toast(`You gained ${dust} dust.`, 'good'),
  );
  return (
    <Confirm
      trigger={<Button busy={dissolve.busy} {...button} />}
      title={`Dissolve ${what}?`}
      description={`You gain ${worth} dust. This cannot be undone.`}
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
