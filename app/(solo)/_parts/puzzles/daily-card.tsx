import clsx from 'clsx';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { Card } from '@/app/_kit/card/card';
import { otherSeat, rulesetOf } from '@/engine';
import { counted } from '@/engine/text';
import { DailyStatus } from './daily-status';

/** Today's puzzle, for the server to draw. It lies across a wide place, and upright in a narrow one. */
export async function DailyCard({ className }: { className?: string }): Promise<ReactNode> {
  const { view, number, nextInMs, record } = await (await visit()).api.puzzle.daily();
  const { hand, minions, magic } = view.players[view.active];
  const cards = hand?.length ? hand : minions;
  return (
    <section aria-label="Today’s puzzle" className={clsx('panel @container overflow-hidden', className)}>
      <div className="grid h-full grid-cols-1 items-center bg-radial-[at_70%_0%] from-dust/15 to-transparent to-70% @2xl:grid-cols-2">
        <div aria-hidden className="flex justify-center px-9 pt-6 pb-3 @2xl:order-last @2xl:py-10 @2xl:pr-14">
          {cards.map(({ id, card }, index) => {
            const place = index - (cards.length - 1) / 2;
            return (
              <div
                key={id}
                className="-mx-3 w-22 min-w-0 @2xl:w-36"
                style={{ rotate: `${place * 5}deg`, translate: `0 ${place ** 2 * 2}%` }}
              >
                <Card card={rulesetOf(view).card(card)} />
              </div>
            );
          })}
        </div>
        <div className="p-4 sm:p-5 @2xl:p-8">
          <p className="eyebrow">Daily puzzle #{number}</p>
          <h2 className="gilded font-display text-xl font-bold @2xl:text-4xl/tight">Win this turn</h2>
          <p className="mt-1 mb-4 font-serif text-muted @2xl:text-xl/snug">
            They have {view.players[otherSeat(view.active)].life} life. You have {magic} magic,{' '}
            {counted(minions.length, 'minion')} and {counted(hand?.length ?? 0, 'card')}.
          </p>
          <DailyStatus number={number} nextInMs={nextInMs} record={record} />
        </div>
      </div>
    </section>
  );
}
