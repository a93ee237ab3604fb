import type { ReactNode } from 'react';
import { api, type Outputs } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Panel } from '@/app/_kit/ui/panel';
import { toast } from '@/app/_kit/ui/toast';
import { counted } from '@/engine/text';
import { BrokenDecks } from '../_parts/broken-decks';
import { newTradePath } from '../_parts/paths';
import { useRequest } from '../_parts/use-request';
import { VoidedOffers } from '../_parts/voided-offers';
import { dateOf } from '../_parts/words';
import { Terms } from './terms';

export type ListedTrade = Outputs['trade']['list']['open'][number];

export function OpenOffer({ trade: { id, mine, partner, give, get, expiresAt } }: { trade: ListedTrade }): ReactNode {
  const { send, busy } = useRequest(async (answer: 'accept' | 'decline' | 'withdraw') => {
    await api.trade[answer].mutate({ id });
    if (answer === 'accept') toast('The trade is done.', 'good');
  });
  return (
    <Panel
      className="wrap-anywhere"
      title={mine ? `Your offer to ${partner}` : `${partner}’s offer`}
      actions={<span className="text-xs text-faint">Expires on {dateOf(expiresAt)}</span>}
    >
      <div className="flex flex-col gap-4">
        <Terms give={give} get={get} />
        <BrokenDecks leaving={give} arriving={get} />
        {!mine && <VoidedOffers leaving={give} by={id} />}
        <div className="flex flex-wrap justify-end gap-2">
          <Button
            variant={mine ? 'secondary' : 'ghost'}
            disabled={busy}
            onClick={() => send(mine ? 'withdraw' : 'decline')}
          >
            {mine ? 'Withdraw' : 'Decline'}
          </Button>
          {!mine && (
            <>
              <ButtonLink href={`${newTradePath(partner)}&counters=${id}`}>Counter</ButtonLink>
              <Confirm
                trigger={
                  <Button variant="primary" busy={busy}>
                    Accept
                  </Button>
                }
                title={`Trade with ${partner}?`}
                description={`You give ${counted(give.length, 'copy', 'copies')} and get ${get.length}. This cannot be undone.`}
                confirmLabel="Trade"
                onConfirm={() => send('accept')}
              />
            </>
          )}
        </div>
      </div>
    </Panel>
  );
}
