import { type ReactNode, useState } from 'react';
import { Card } from '@/app/_kit/card/card';
import { CardBack } from '@/app/_kit/card/card-back';
import { Button } from '@/app/_kit/ui/button';
import { useCatalogue } from '@/app/(collection)/_parts/catalogue';
import type { CardId } from '@/engine';
import { LIMITED } from '@/engine/limited';
import { useShownFromTop } from './use-shown-from-top';
import { WorkBar } from './work-bar';

const STAGGER_MS = 70;

/** A sealed pool, a pack at a time, with the rarest card turned last. */
export function PackOpening({
  pool,
  clock,
  onDone,
}: {
  pool: CardId[];
  clock: ReactNode;
  onDone: () => void;
}): ReactNode {
  const [opened, setOpened] = useState(0);
  const section = useShownFromTop(opened);
  const catalogue = useCatalogue();
  const { packSize, sealedPacks } = LIMITED;
  const pack = pool.slice((opened - 1) * packSize, opened * packSize).toReversed();
  return (
    <section ref={section} aria-label="Your packs" className="flex scroll-mt-18 flex-col gap-4">
      <WorkBar
        title={opened ? `Pack ${opened} of ${sealedPacks}` : 'Your packs are here'}
        note="Open them, then build your deck."
      >
        {clock}
      </WorkBar>
      {opened === 0 ? (
        <div aria-hidden className="mx-auto flex w-full max-w-lg justify-center px-6 py-8">
          {Array.from({ length: sealedPacks }, (_, index) => (
            <div
              key={index}
              className="-mx-3 w-1/3 drop-shadow-[0_0_24px_#e6b85c55]"
              style={{ rotate: `${(index - (sealedPacks - 1) / 2) * 7}deg` }}
            >
              <CardBack />
            </div>
          ))}
        </div>
      ) : (
        <ul key={opened} className="mx-auto grid w-full max-w-4xl grid-cols-3 gap-3 px-1 sm:grid-cols-5">
          {pack.map((card, index) => (
            <li
              key={card}
              className="animate-appear [animation-duration:300ms] [animation-fill-mode:backwards]"
              style={{ animationDelay: `${index * STAGGER_MS}ms` }}
            >
              <Card card={catalogue.card(card)} />
            </li>
          ))}
        </ul>
      )}
      <div className="panel sticky bottom-[calc(var(--thumb-bar)+0.5rem)] z-20 flex justify-center gap-2 p-2 shadow-float sm:self-center">
        {opened < sealedPacks && (
          <Button variant="primary" onClick={() => setOpened(opened + 1)}>
            Open {opened ? 'the next' : 'a pack'}
          </Button>
        )}
        <Button variant={opened < sealedPacks ? 'ghost' : 'primary'} onClick={onDone}>
          {opened < sealedPacks ? 'Open them all' : 'Build your deck'}
        </Button>
      </div>
    </section>
  );
}
