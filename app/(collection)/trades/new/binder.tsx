import { Check, PackageOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Input } from '@/app/_kit/ui/field';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty } from '@/app/_kit/ui/states';
import { CURRENT_RULESET, type CardId } from '@/engine';
import { TRADE_LIMITS } from '@/engine/collection';
import type { OwnedCopy } from '@/server/modules/collection';
import { CardPreview } from '../../_parts/card-preview';
import { matchesText } from '../../_parts/card-search';
import { CardStrip } from '../../_parts/card-strip';
import { printOf } from '../../_parts/words';

const MOST_SHOWN = 120;

interface BinderProps {
  title: string;
  copies: OwnedCopy[];
  chosen: OwnedCopy[];
  /** A word that marks the cards most worth trading. */
  hint: (card: CardId) => string | false;
  onToggle: (copyId: string) => void;
}

/** One player's tradable copies, to choose from. */
export function Binder({ title, copies, chosen, hint, onToggle }: BinderProps): ReactNode {
  const [query, setQuery] = useState('');
  const found = copies.filter((copy) => matchesText(CURRENT_RULESET.card(copy.card), query));
  const shown = [...new Set([...found.slice(0, MOST_SHOWN), ...chosen])];
  const full = chosen.length >= TRADE_LIMITS.copiesEachWay;
  if (copies.length === 0) {
    return (
      <Panel title={title} className="wrap-anywhere">
        <Empty title="Nothing to trade" icon={<PackageOpen />}>
          Cards from packs bought with gold can be traded.
        </Empty>
      </Panel>
    );
  }
  return (
    <Panel title={title} className="wrap-anywhere">
      <Input
        type="search"
        aria-label={`Search: ${title}`}
        placeholder="Search"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
      />
      <ul aria-label={title} className="mt-3 flex max-h-96 flex-col gap-0.5 overflow-y-auto">
        {shown.map((copy) => (
          <li key={copy.id}>
            <CardPreview card={copy.card} finish={copy.finish}>
              <button
                type="button"
                aria-label={`${CURRENT_RULESET.card(copy.card).name} ${printOf(copy)}`}
                aria-pressed={chosen.includes(copy)}
                disabled={full && !chosen.includes(copy)}
                onClick={() => onToggle(copy.id)}
                className="group flex w-full items-center gap-2 rounded-md -outline-offset-1 hover:brightness-125 disabled:opacity-50"
              >
                <Check
                  aria-hidden
                  strokeWidth={3}
                  className="size-5 shrink-0 rounded border border-line-strong bg-night p-0.5 text-transparent group-aria-pressed:bg-gold group-aria-pressed:text-night"
                />
                <CardStrip
                  card={copy.card}
                  finish={copy.finish}
                  tag={[hint(copy.card), printOf(copy)].filter(Boolean).join(' · ')}
                />
              </button>
            </CardPreview>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p className="mt-3 text-sm text-muted">No copy matches.</p>}
      {found.length > MOST_SHOWN && (
        <p className="mt-3 text-xs text-faint">Search to see the other {found.length - MOST_SHOWN}.</p>
      )}
    </Panel>
  );
}
