import clsx from 'clsx';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amount } from '@/app/(collection)/_parts/amount';
import { ECONOMY } from '@/engine/collection';
import type { Encounter, Feat } from '@/engine/solo';
import { PrizeCards } from './card-row';

interface SpoilsProps {
  encounter: Encounter;
  /** What this game did for the first time. */
  firsts: readonly Feat[];
  /** In this game or any other. */
  goalMet: boolean;
}

/** What a victory in an encounter brought. */
export function Spoils({ encounter: { prize, goal, boss, chapter }, firsts, goalMet }: SpoilsProps): ReactNode {
  return (
    <div className="mb-2 grid w-full gap-2 text-sm">
      {firsts.includes('win') && <PrizeCards cards={prize} />}
      {firsts.includes('win') && boss && (
        <p className="text-parchment">{chapter.deck.name} is complete, and waits among your decks.</p>
      )}
      <p className={goalMet ? 'text-gold-bright' : 'text-muted'}>
        <Star aria-hidden className={clsx('mr-1.5 inline size-4 align-[-0.15em]', goalMet && 'fill-current')} />
        {goalMet ? 'Goal met' : 'Still to do'}: {goal.text}{' '}
        {firsts.includes('goal') && <Amount of="dust" value={ECONOMY.goalDust} />}
      </p>
    </div>
  );
}
