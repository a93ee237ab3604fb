'use client';
import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { useSounds } from '@/app/_kit/table/sound/sounds';
import { Button, buttonClass } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { CURRENT_RULESET } from '@/engine';
import { ECONOMY, MOST_PACKS_AT_ONCE } from '@/engine/collection';
import { counted } from '@/engine/text';
import { Completion } from '../_parts/completion';
import { type OwnCollection, useCollection } from '../_parts/use-collection';
import { useRequest } from '../_parts/use-request';
import { Opening } from './opening';
import { Pack } from './pack';
import { useOpening } from './use-opening';

function Counter({ collection: { packs, gold, legendaryWithin } }: { collection: OwnCollection }): ReactNode {
  const buy = useRequest((count: number, requestId) => api.collection.buyPack.mutate({ count, requestId }));
  const affordable = Math.min(Math.floor(gold / ECONOMY.packPrice), MOST_PACKS_AT_ONCE);
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t border-line bg-night/60 p-4 sm:px-5">
      <p className="text-sm text-muted">
        <span className="block font-display text-lg font-bold text-parchment">
          {packs > 0 ? `${counted(packs, 'pack')} to open` : 'No packs to open'}
        </span>
        A legendary is certain within {counted(legendaryWithin, 'pack')}.
      </p>
      <div className="flex flex-wrap gap-2">
        <Button
          variant={affordable ? 'primary' : 'secondary'}
          disabled={!affordable}
          busy={buy.busy}
          onClick={() => buy.send(1)}
        >
          <Coins aria-hidden /> Buy one for {ECONOMY.packPrice} gold
        </Button>
        {affordable > 1 && (
          <Button disabled={buy.busy} onClick={() => buy.send(affordable)}>
            Buy {affordable}
          </Button>
        )}
      </div>
    </div>
  );
}

function Stock({ collection }: { collection: OwnCollection }): ReactNode {
  const { opened, busy, open, close } = useOpening();
  useSounds();
  const { packs, owned } = collection;
  const disabled = packs === 0 || busy;
  const all = Math.min(packs, MOST_PACKS_AT_ONCE);
  return (
    <div className="panel overflow-hidden">
      <ul className="flex flex-wrap justify-center gap-x-5 gap-y-8 bg-radial from-[#4a2138] to-night/40 to-80% px-3 py-8 sm:gap-x-20">
        {CURRENT_RULESET.sets.map((set) => (
          <li key={set.id} className="flex w-36 flex-col gap-3 sm:w-52">
            <button
              type="button"
              aria-label={`Open a pack of ${set.name}`}
              disabled={disabled}
              onClick={() => open({ set: set.id, count: 1 })}
              className="group flex flex-col gap-4 rounded-lg"
            >
              <span className="drop-shadow-[0_14px_18px_#000] transition duration-200 group-enabled:group-hover:scale-105 group-enabled:group-hover:-rotate-2">
                <Pack set={set} />
              </span>
              {packs > 0 && <span className={buttonClass({ variant: 'primary' })}>Open a pack</span>}
            </button>
            {packs > 1 && (
              <Button disabled={disabled} onClick={() => open({ set: set.id, count: all })}>
                {all === packs ? `Open all ${all}` : `Open ${all}`}
                <span className="sr-only">as {set.name}</span>
              </Button>
            )}
            <div className="rounded-lg bg-night/80 p-2 *:min-w-0">
              <Completion set={set} owned={owned} label="Owned" />
            </div>
          </li>
        ))}
      </ul>
      <Counter collection={collection} />
      {opened && (
        <Opening
          pulls={opened.cards}
          packsLeft={packs}
          busy={busy}
          onAnother={() => open({ set: opened.set, count: 1 })}
          onClose={close}
        />
      )}
    </div>
  );
}

export function Shelf(): ReactNode {
  return <Loaded query={useCollection()}>{(collection) => <Stock collection={collection} />}</Loaded>;
}
