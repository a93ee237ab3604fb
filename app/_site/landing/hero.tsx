import './landing.css';
import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { preload } from 'react-dom';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Picture } from '@/app/_kit/card/picture';
import { ButtonLink } from '@/app/_kit/ui/button';
import { cssVariables } from '@/app/_kit/ui/css-variables';
import { Link } from '@/app/_kit/ui/link';
import { CURRENT_RULESET, type Copy } from '@/engine';

const HAND: Copy[] = [
  { card: 'raise-dead', finish: 'normal' },
  { card: 'haste', finish: 'normal' },
  { card: 'old-avarice', finish: 'normal' },
  { card: 'master-summoner', finish: 'full-art' },
  { card: 'standstill', finish: 'secret' },
];

const EMBERS = [6, 71, 22, 88, 35, 58, 14, 80, 47, 94, 28, 65];

export function Hero(): ReactNode {
  // It is the page's largest paint, and would otherwise wait behind the scripts.
  preload('/art/vista.svg', { as: 'image', fetchPriority: 'high' });
  return (
    <section className="relative isolate mb-10 overflow-hidden pt-10 pb-16 text-center sm:pt-[4dvh] sm:pb-24">
      <div aria-hidden className="absolute inset-0 -z-10 mask-b-from-75%">
        <Picture path="vista" className="size-full object-cover object-bottom" />
        {EMBERS.map((x, turn) => (
          <span key={x} className="hero-ember" style={cssVariables({ x, turn })} />
        ))}
      </div>
      <div className="px-4">
        <h1 className="gilded font-display text-6xl/tight font-bold tracking-wide drop-shadow-[0_4px_18px_#000] sm:text-[clamp(3.75rem,10dvh,6.5rem)]/tight">
          Sorcery
        </h1>
        <p className="mx-auto max-w-xl font-serif text-xl/snug text-balance text-parchment sm:text-2xl/snug">
          The free card game where magic is saved, wounds last, and after the shuffle it is all skill.
        </p>
        <div className="mx-auto mt-7 flex max-w-xs flex-wrap justify-center gap-3 *:max-sm:grow sm:max-w-none">
          <ButtonLink href="/practice" variant="primary" size="lg" className="shadow-glow">
            <Swords aria-hidden /> Play now
          </ButtonLink>
          <ButtonLink href="/tutorial" size="lg">
            Learn in 3 minutes
          </ButtonLink>
        </div>
        <p className="mx-auto mt-4 w-fit rounded-full bg-night/60 px-3 py-1 text-sm text-parchment">
          No account, no download. Or{' '}
          <Link href="/play" className="link">
            play against people
          </Link>
          .
        </p>
      </div>
      <div className="hero-fan relative mt-8 h-[calc(var(--width)*1.6)] [--spread:5.5deg] [--width:clamp(8.5rem,min(17vw,25dvh),15rem)] sm:[--spread:10deg] lg:mb-6 lg:[--spread:13deg]">
        {HAND.map(({ card, finish }, index) => (
          <Link
            key={card}
            href={`/cards/${card}`}
            aria-label={cardLabel(CURRENT_RULESET.card(card), finish)}
            style={cssVariables({ place: index - 2 })}
          >
            <Card card={CURRENT_RULESET.card(card)} finish={finish} />
          </Link>
        ))}
      </div>
    </section>
  );
}
