import './packs.css';
import clsx from 'clsx';
import { Dialog } from 'radix-ui';
import { type ReactNode, useEffect, useMemo } from 'react';
import type { Outputs } from '@/app/_kit/api/client';
import { Card } from '@/app/_kit/card/card';
import { CardBack } from '@/app/_kit/card/card-back';
import { cardLabel } from '@/app/_kit/card/card-label';
import { playSound } from '@/app/_kit/table/sound/sounds';
import { Badge } from '@/app/_kit/ui/badge';
import { Button } from '@/app/_kit/ui/button';
import { cssVariables } from '@/app/_kit/ui/css-variables';
import { CURRENT_RULESET, FINISHES, RARITIES } from '@/engine';
import { ECONOMY } from '@/engine/collection';
import { counted } from '@/engine/text';
import { printOf } from '../_parts/words';
import { useTurning } from './use-turning';

type OpenedCard = Outputs['collection']['openPack']['cards'][number];

/** From 0 for a plain common to 3 for a legendary or a secret rare. */
function thrill({ card: id, finish }: OpenedCard): number {
  return Math.max(RARITIES.indexOf(CURRENT_RULESET.card(id).rarity), FINISHES.indexOf(finish));
}

function PulledCard({
  pull,
  place,
  turned,
  onTurn,
}: {
  pull: OpenedCard;
  place: number;
  turned: boolean;
  onTurn: () => void;
}): ReactNode {
  const card = CURRENT_RULESET.card(pull.card);
  return (
    <>
      <button
        type="button"
        aria-label={turned ? cardLabel(card, pull.finish) : `Turn card ${place + 1}`}
        data-turned={turned}
        onClick={onTurn}
        className="pull"
        style={cssVariables({ place, glow: thrill(pull), rarity: `var(--color-${card.rarity})` })}
      >
        <Card card={card} finish={pull.finish} />
        <CardBack />
      </button>
      <p
        className={clsx(
          'relative mt-2 flex flex-wrap justify-center gap-1 sm:mt-3',
          turned ? 'animate-appear' : 'invisible',
        )}
      >
        {pull.isNew && <Badge className="border-gold-bright! bg-gold! text-night!">New</Badge>}
        <Badge>{printOf(pull)}</Badge>
      </p>
    </>
  );
}

const SOUNDS = ['draw', 'trigger', 'boon', 'victory'] as const;

/** Each card of a single pack is heard as it turns. */
function useFanfare(cards: OpenedCard[], turned: ReadonlySet<string>): void {
  const last = cards.length === ECONOMY.packSize ? cards.find(({ id }) => id === [...turned].at(-1)) : undefined;
  useEffect(() => last && playSound(SOUNDS[thrill(last)] ?? 'draw'), [last]);
}

interface OpeningProps {
  pulls: OpenedCard[];
  packsLeft: number;
  busy: boolean;
  onAnother: () => void;
  onClose: () => void;
}

export function Opening({ pulls, packsLeft, busy, onAnother, onClose }: OpeningProps): ReactNode {
  const packs = pulls.length / ECONOMY.packSize;
  // One pack builds up to its best card. Many lead with their best, which would otherwise be off the screen.
  const cards = useMemo(() => (packs > 1 ? pulls.toSorted((a, b) => thrill(b) - thrill(a)) : pulls), [pulls, packs]);
  const { turned, done, turn } = useTurning(cards);
  useFanfare(cards, turned);
  const fresh = cards.filter(({ isNew }) => isNew).length;
  const another = done && packsLeft > 0;

  function onward(): void {
    if (!done) turn(...cards.map(({ id }) => id));
    else if (!another) onClose();
    else if (!busy) onAnother();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Content className="fixed inset-0 z-50 flex animate-appear flex-col overflow-clip bg-night bg-radial from-[#3a1a30] to-night to-75% outline-none">
          <div aria-hidden className="opening-rays" />
          <div className="flex grow flex-col overflow-x-hidden overflow-y-auto p-4 text-center">
            <Dialog.Title className="gilded mt-auto font-display text-[clamp(1.5rem,min(4vw,5dvh),2.5rem)]/tight font-bold">
              {packs > 1 ? `${packs} packs` : 'Your pack'}
            </Dialog.Title>
            <Dialog.Description aria-live="polite" className="font-serif text-lg text-muted">
              {done
                ? `${counted(fresh, 'card')} new to your collection.`
                : 'The brighter the glow, the rarer the card.'}
            </Dialog.Description>
            <ul className="mx-auto mb-auto flex w-full max-w-7xl flex-wrap justify-center gap-y-2 pt-4 sm:gap-y-6 sm:pt-[3dvh]">
              {cards.map((pull, place) => (
                <li
                  key={pull.id}
                  className="w-1/2 max-w-[min(16rem,max(8rem,16.2dvh))] px-1.5 perspective-distant sm:w-1/5 sm:max-w-[33dvh] lg:px-4"
                >
                  <PulledCard pull={pull} place={place} turned={turned.has(pull.id)} onTurn={() => turn(pull.id)} />
                </li>
              ))}
            </ul>
          </div>
          <div className="flex justify-center gap-3 border-t border-line bg-night/80 p-3 pb-[max(0.75rem,env(safe-area-inset-bottom))]">
            <Button autoFocus variant={done ? 'primary' : 'secondary'} onClick={onward} className="min-w-40">
              {!done ? 'Skip' : another ? `Open another (${packsLeft} left)` : 'Done'}
            </Button>
            {another && <Button onClick={onClose}>Done</Button>}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
