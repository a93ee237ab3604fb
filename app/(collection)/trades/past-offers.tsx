import type { ReactNode } from 'react';
import { Badge } from '@/app/_kit/ui/badge';
import { Panel } from '@/app/_kit/ui/panel';
import { CURRENT_RULESET } from '@/engine';
import { capitalised, dateOf, printOf } from '../_parts/words';
import type { ListedTrade } from './open-offer';

function inWords(copies: ListedTrade['give']): string {
  return copies.map((copy) => `${CURRENT_RULESET.card(copy.card).name} (${printOf(copy)})`).join(', ') || 'nothing';
}

export function PastOffers({ trades }: { trades: ListedTrade[] }): ReactNode {
  return (
    <Panel title="Earlier offers">
      <ul className="text-sm">
        {trades.map(({ id, mine, partner, status, give, get, createdAt }) => (
          <li key={id} className="flex items-start justify-between gap-4 border-t border-line/70 py-3 last:pb-0">
            <div className="min-w-0 wrap-anywhere">
              <p className="font-semibold">
                {mine ? 'To' : 'From'} {partner} <span className="font-normal text-faint">· {dateOf(createdAt)}</span>
              </p>
              <p className="text-muted">
                You give {inWords(give)}, and get {inWords(get)}.
              </p>
            </div>
            <Badge tone={status === 'accepted' ? 'good' : 'neutral'}>
              {status === 'void' ? 'A copy has gone' : capitalised(status)}
            </Badge>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
