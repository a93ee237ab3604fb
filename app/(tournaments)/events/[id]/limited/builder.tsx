import clsx from 'clsx';
import { Check, Minus, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel, dearerLabel } from '@/app/_kit/card/card-label';
import { Button } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Segmented } from '@/app/_kit/ui/segmented';
import { byCost, CardLines } from '@/app/(collection)/_parts/card-lines';
import { useCatalogue } from '@/app/(collection)/_parts/catalogue';
import { DeckShape } from '@/app/(collection)/_parts/deck-shape';
import { type CardId, costFor, CURRENT_RULESET, sorcererSoFar } from '@/engine';
import { sensibleDeck, unused } from '@/engine/limited';
import type { OwnCards } from '@/server/modules/tournaments';
import { PackOpening } from './pack-opening';
import { useBuild } from './use-build';
import { useShownFromTop } from './use-shown-from-top';
import { WorkBar } from './work-bar';

const { deckSize } = CURRENT_RULESET;

interface PoolProps {
  pool: CardId[];
  deck: CardId[];
  onChange: (deck: CardId[]) => void;
  className?: string;
}

function Pool({ pool, deck, onChange, className }: PoolProps): ReactNode {
  const catalogue = useCatalogue();
  const sorcerer = sorcererSoFar(catalogue, deck);
  return (
    <ul aria-label="Your pool" className={clsx('grid grid-cols-2 gap-4 px-1 sm:grid-cols-4 xl:grid-cols-5', className)}>
      {byCost(catalogue, pool).map(({ card: id, count }) => {
        const [card, used] = [catalogue.card(id), deck.filter((each) => each === id).length];
        const cost = costFor(catalogue, sorcerer, card);
        return (
          <li key={id}>
            <button
              type="button"
              aria-label={`Add ${cardLabel(card)}${dearerLabel(card, cost)}`}
              disabled={used === count || deck.length >= deckSize}
              onClick={() => onChange([...deck, id])}
              className={clsx(
                'block w-full rounded-lg transition enabled:hover:scale-103',
                used > 0 ? 'drop-shadow-[0_0_10px_var(--color-gold)]' : 'disabled:opacity-55',
              )}
            >
              <Card card={card} cost={cost} />
            </button>
            <div className="mt-1.5 flex h-8 items-center justify-center text-sm text-muted">
              {used === 0 ? (
                count > 1 && `${count} copies`
              ) : (
                <Button size="sm" aria-label={`Take out ${card.name}`} onClick={() => onChange(unused(deck, [id]))}>
                  <Minus aria-hidden /> {count > 1 ? `${used} of ${count} in deck` : 'In deck'}
                </Button>
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

interface BuilderProps {
  id: string;
  saved: Pick<OwnCards, 'pool' | 'deck' | 'ready'>;
  sealed: boolean;
  clock: ReactNode;
}

export function Builder({ id, saved, sealed, clock }: BuilderProps): ReactNode {
  const { pool } = saved;
  const catalogue = useCatalogue();
  const { deck, ready, change, saving, trouble } = useBuild(id, saved);
  const [opening, setOpening] = useState(sealed && deck.length === 0);
  // A phone has room for one of the two.
  const [shown, setShown] = useState<'pool' | 'deck'>('pool');
  const section = useShownFromTop(opening || shown);
  if (opening) return <PackOpening pool={pool} clock={clock} onDone={() => setOpening(false)} />;

  const edit = (next: CardId[]): void => change({ deck: next, ready: false });
  const state = ready ? 'The games begin when everyone is.' : `${deck.length} of ${deckSize} cards.`;
  const note = trouble ? (
    <span className="text-danger">Not saved. {trouble}</span>
  ) : (
    `${state}${saving ? ' Saving…' : ''}`
  );
  return (
    <section ref={section} aria-label="Deck building" className="flex scroll-mt-18 flex-col gap-4">
      <WorkBar title={ready ? 'You are ready' : 'Build your deck'} note={note}>
        {clock}
      </WorkBar>
      <div className={clsx('grid grid-cols-1 items-start gap-4', !ready && 'lg:grid-cols-[1fr_18rem]')}>
        {!ready && (
          <Pool pool={pool} deck={deck} onChange={edit} className={clsx(shown === 'deck' && 'max-lg:hidden')} />
        )}
        <Panel className={clsx('flex flex-col gap-3', !ready && shown === 'pool' && 'max-lg:hidden')}>
          <DeckShape cards={deck} />
          <CardLines
            dealt
            label="Your deck"
            cards={deck}
            onRemove={ready ? undefined : (card) => edit(unused(deck, [card]))}
            className={clsx(ready && 'sm:grid-cols-2 lg:grid-cols-4')}
          />
          {deck.length === 0 && <p className="text-sm text-muted">Tap cards in your pool to add them.</p>}
        </Panel>
      </div>
      <div className="panel sticky bottom-[calc(var(--thumb-bar)+0.5rem)] z-20 flex items-center justify-end gap-2 p-2 shadow-float lg:self-center">
        {!ready && (
          <Segmented
            label="Show"
            value={shown}
            onChange={setShown}
            options={[
              { value: 'pool', label: 'Pool' },
              { value: 'deck', label: 'Deck' },
            ]}
            className="mr-auto lg:hidden"
          />
        )}
        {deck.length < deckSize ? (
          <Button onClick={() => edit(sensibleDeck(catalogue, pool, deck))}>
            <WandSparkles aria-hidden /> Fill the rest
          </Button>
        ) : (
          <Button variant={ready ? 'secondary' : 'primary'} onClick={() => change({ deck, ready: !ready })}>
            {!ready && <Check aria-hidden />} {ready ? 'Change my deck' : 'I am ready'}
          </Button>
        )}
      </div>
    </section>
  );
}
