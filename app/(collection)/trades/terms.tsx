import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { CURRENT_RULESET } from '@/engine';
import type { OwnedCopy } from '@/server/modules/collection';
import { printOf, provenanceOf } from '../_parts/words';

function Side({ title, copies }: { title: string; copies: OwnedCopy[] }): ReactNode {
  return (
    <div className="flex min-w-0 flex-1 flex-col rounded-lg border border-line bg-night/50 p-3">
      <p className="eyebrow mb-3 text-center">{title}</p>
      {copies.length === 0 ? (
        <p className="m-auto py-4 font-serif text-lg text-faint italic">Nothing</p>
      ) : (
        <ul aria-label={title} className="flex flex-wrap justify-center gap-4">
          {copies.map((copy) => (
            <li key={copy.id} className="w-32 text-center text-xs sm:w-36">
              <span role="img" aria-label={cardLabel(CURRENT_RULESET.card(copy.card), copy.finish)}>
                <Card card={CURRENT_RULESET.card(copy.card)} finish={copy.finish} />
              </span>
              <p className="mt-2 font-semibold text-gold-bright">{printOf(copy)}</p>
              <p className="wrap-anywhere text-faint">{provenanceOf(copy)}</p>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The very copies that would change hands. */
export function Terms({ give, get }: { give: OwnedCopy[]; get: OwnedCopy[] }): ReactNode {
  return (
    <div className="flex gap-3 max-md:flex-col">
      <Side title="You give" copies={give} />
      <ArrowLeftRight aria-hidden className="self-center text-gold max-md:rotate-90" />
      <Side title="You get" copies={get} />
    </div>
  );
}
