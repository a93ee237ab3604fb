import type { ReactNode } from 'react';
import { Amount } from '@/app/(collection)/_parts/amount';
import { ECONOMY } from '@/engine/collection';
import { RUN } from '@/engine/solo';
import { counted } from '@/engine/text';
import type { Run } from '@/server/modules/solo';
import { Ladder } from './ladder';

interface InvitationProps {
  /** The run that ended last. */
  last: Run | null;
  goldToday: number;
  children: ReactNode;
}

function headline(last: Run | null): string {
  if (!last) return `${RUN.wins} rivals, and one deck`;
  return last.wins >= RUN.wins ? 'You beat them all' : `Your run ended with ${counted(last.wins, 'win')}`;
}

export function Invitation({ last, goldToday, children }: InvitationProps): ReactNode {
  return (
    <section className="panel grid grid-cols-1 justify-items-center gap-6 px-4 py-8 text-center sm:py-10">
      <div>
        <h2 className="gilded font-display text-2xl font-bold sm:text-3xl">{headline(last)}</h2>
        {last && (
          <p className="mt-1 text-muted">
            It paid <Amount of="gold" value={last.gold ?? 0} />.
          </p>
        )}
      </div>
      <Ladder wins={last?.wins} goldToday={goldToday} />
      <p className="max-w-xl font-serif text-lg/snug text-pretty text-parchment">
        Pick one card of {RUN.choices} until you have a deck, whether you own them or not. Each rival drafts too, and
        better than the one before. There is no clock: stop when you like, and go on from any device.
      </p>
      {children}
      <p className="text-sm text-muted">
        Entry is free, and the cards are lent. Runs pay up to {ECONOMY.runs.dailyGold} gold a day.
      </p>
    </section>
  );
}
