'use client';

import type { ReactNode } from 'react';
import type { CardId } from '@/engine';
import { counted } from '@/engine/text';
import { COSTS, TOP_COST, TYPES } from './card-search';
import { useCatalogue } from './catalogue';

const LOWEST_PEAK = 6;

/** A deck's cost curve, and how many cards it has of each type. */
export function DeckShape({ cards }: { cards: readonly CardId[] }): ReactNode {
  const definitions = cards.map(useCatalogue().card);
  const bars = COSTS.map((cost) => ({
    label: cost === TOP_COST ? `${cost}+` : `${cost}`,
    count: definitions.filter((each) => Math.min(each.cost, TOP_COST) === cost).length,
  }));
  const peak = Math.max(LOWEST_PEAK, ...bars.map(({ count }) => count));
  return (
    <div className="flex items-end gap-4 text-xs tabular-nums">
      <div
        role="img"
        aria-label={`Cost curve: ${bars.map(({ label, count }) => `${count} at cost ${label}`).join(', ')}`}
        className="flex grow items-end gap-1 text-center"
      >
        {bars.map(({ label, count }) => (
          <div key={label} className="flex h-18 flex-1 flex-col justify-end">
            <span className="text-muted">{count || ''}</span>
            <span
              className="rounded-t-sm bg-linear-to-t from-[#1447a8] to-magic transition-[height]"
              style={{ height: `${(2.3 * count) / peak}rem` }}
            />
            <span className="border-t border-line-strong font-semibold text-magic">{label}</span>
          </div>
        ))}
      </div>
      <ul className="leading-4.5 text-muted">
        {TYPES.map((type) => (
          <li key={type}>{counted(definitions.filter((each) => each.type === type).length, type)}</li>
        ))}
      </ul>
    </div>
  );
}
