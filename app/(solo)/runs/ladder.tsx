import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { CharacterPortrait } from '@/app/_kit/card/character-portrait';
import { ECONOMY } from '@/engine/collection';
import { RIVALS, runGold } from '@/engine/solo';

/** The rivals in order, each with the gold of a run that ends today after beating it. Without `wins`, all are lit. */
export function Ladder({ wins, goldToday }: { wins?: number; goldToday: number }): ReactNode {
  return (
    <div className="w-full max-w-2xl">
      <ol aria-label="Rivals" className="flex items-start gap-1.5 sm:gap-4">
        {RIVALS.map(({ id, name }, index) => {
          const beaten = wins !== undefined && index < wins;
          return (
            <li
              key={id}
              title={name}
              aria-current={index === wins ? 'step' : undefined}
              className="min-w-0 flex-1 text-center"
            >
              <div className="relative">
                <CharacterPortrait
                  id={id}
                  className={clsx(
                    'w-full ring-2',
                    index === wins ? 'shadow-glow ring-gold-bright' : 'ring-gold-deep',
                    wins !== undefined && index > wins && 'brightness-50 saturate-50',
                  )}
                />
                {beaten && (
                  <Check
                    aria-hidden
                    strokeWidth={3.5}
                    className="absolute -right-1 -bottom-1 size-5 rounded-full bg-night p-0.5 text-good ring ring-line-strong"
                  />
                )}
              </div>
              <p className={clsx('mt-2 text-xs tabular-nums', beaten ? 'text-gold-bright' : 'text-muted')}>
                <span className="sr-only">
                  {name}
                  {beaten && ', beaten'}:{' '}
                </span>
                {runGold(index + 1, goldToday)} <span className="max-sm:block">gold</span>
              </p>
            </li>
          );
        })}
      </ol>
      {runGold(RIVALS.length, goldToday) < runGold(RIVALS.length) && (
        <p className="mt-2 text-xs text-muted">
          You have had {goldToday} of today’s {ECONOMY.runs.dailyGold} gold, so these are the prizes until midnight UTC.
        </p>
      )}
    </div>
  );
}
