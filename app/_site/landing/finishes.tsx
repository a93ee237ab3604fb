import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { FINISH_NAMES } from '@/app/_kit/card/card-label';
import { ButtonLink } from '@/app/_kit/ui/button';
import { CURRENT_RULESET, FINISHES } from '@/engine';

export function Finishes(): ReactNode {
  return (
    <section className="text-center">
      <h2 className="gilded font-display text-3xl/tight font-bold sm:text-4xl/tight">Nothing is for sale</h2>
      <p className="mx-auto mt-2 max-w-2xl font-serif text-xl/snug text-muted">
        All {CURRENT_RULESET.cards.length} cards are earned by playing. Open packs, craft what you lack, trade with
        friends, and chase numbered copies in four finishes.
      </p>
      <div className="mx-auto my-10 grid max-w-4xl grid-cols-2 gap-6 sm:grid-cols-4">
        {FINISHES.map((finish) => (
          <figure key={finish}>
            <Card
              card={CURRENT_RULESET.card('earth-elemental')}
              finish={finish}
              className="transition-transform hover:scale-105"
            />
            <figcaption className="eyebrow mt-4">{FINISH_NAMES[finish]}</figcaption>
          </figure>
        ))}
      </div>
      <ButtonLink href="/cards" size="lg">
        Browse the cards
      </ButtonLink>
    </section>
  );
}
