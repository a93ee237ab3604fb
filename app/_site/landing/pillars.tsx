import type { ReactNode } from 'react';
import { CardArt } from '@/app/_kit/card/card-art';
import { CURRENT_RULESET } from '@/engine';

const [least, most] = [Math.min(...CURRENT_RULESET.income), Math.max(...CURRENT_RULESET.income)];

const PILLARS = [
  {
    card: 'dark-ritual',
    title: 'Magic is a stock',
    text: `You gain ${least === most ? most : `${least} to ${most}`} a turn, and keep what you do not spend. Strike now, or save it behind a face-down snare.`,
  },
  {
    card: 'enrage',
    title: 'Order matters',
    text: 'Enchantments stack and wounds last, even in the graveyard. Add two and then double, or double and then add?',
  },
  {
    card: 'blizzard',
    title: 'No dice',
    text: 'No card has a random effect. Aim a spell and the table shows what will happen, every trigger included.',
  },
];

export function Pillars(): ReactNode {
  return (
    <section aria-label="What makes it different" className="grid gap-5 md:grid-cols-3">
      {PILLARS.map(({ card, title, text }) => (
        <div key={title} className="panel overflow-hidden text-center">
          <div className="aspect-5/4 mask-b-from-75%">
            <CardArt card={card} />
          </div>
          <h2 className="relative -mt-4 font-display text-xl font-bold text-gold-bright">{title}</h2>
          <p className="px-6 pt-2 pb-6 font-serif text-lg/snug text-muted">{text}</p>
        </div>
      ))}
    </section>
  );
}
