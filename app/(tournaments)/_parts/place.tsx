import clsx from 'clsx';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const METALS = ['text-gold fill-gold/30', 'text-[#d5d9e0] fill-[#d5d9e0]/25', 'text-[#d99560] fill-[#d99560]/25'];

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`;
}

/** A gold, silver or bronze cup. */
export function Cup({ place, className }: { place: number; className: string }): ReactNode {
  return <Trophy aria-hidden className={clsx('shrink-0', METALS[place - 1], className)} />;
}
