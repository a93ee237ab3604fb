import clsx from 'clsx';
import type { ReactNode } from 'react';
import { counted } from '@/engine/text';
import { PODIUM } from '@/engine/tournaments';
import type { ReportedStanding } from '@/server/modules/tournaments';
import { Cup, ordinal } from './place';
import { recordOf } from './words';

const ORDER = ['order-2', 'order-1', 'order-3'];
const STEPS = ['h-[8em]', 'h-[6em]', 'h-[4.6em]'];

/** It is sized by the text around it. */
export function Podium({ standings }: { standings: readonly ReportedStanding[] }): ReactNode {
  return (
    <ol aria-label="Podium" className="mx-auto flex w-full max-w-[36em] items-end justify-center gap-[0.5em]">
      {standings
        .filter(({ place }) => place !== null && place <= PODIUM)
        .map((standing, index) => (
          <li
            key={standing.player}
            className={clsx('flex w-1/3 min-w-0 animate-rise flex-col items-center text-center', ORDER[index])}
          >
            <Cup
              place={index + 1}
              className={index === 0 ? 'size-[4.5em] drop-shadow-[0_0_1.2em_var(--color-gold-deep)]' : 'size-[3em]'}
            />
            <p
              translate="no"
              className={clsx(
                'my-[0.4em] max-w-full font-serif leading-tight font-bold wrap-anywhere',
                index === 0 ? 'text-[1.6em] text-gold-bright' : 'text-[1.25em]',
              )}
            >
              {standing.name}
            </p>
            <div
              className={clsx(
                'w-full rounded-t-[0.6em] border border-b-0 border-gold-deep/70 bg-linear-to-b from-gold/20 to-transparent pt-[0.5em]',
                STEPS[index],
              )}
            >
              <p className="font-display text-[1.6em] leading-tight font-bold text-parchment">{ordinal(index + 1)}</p>
              <p className="text-[0.85em] text-muted">
                {recordOf(standing)}
                {standing.prizePacks !== null && ` · ${counted(standing.prizePacks, 'pack')}`}
              </p>
            </div>
          </li>
        ))}
    </ol>
  );
}
