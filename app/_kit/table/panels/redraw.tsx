import clsx from 'clsx';
import { RefreshCw } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { counted } from '@/engine/text';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { CardFace } from '../board/card-face';
import { useTableState } from '../state/context';
import { heldLabel } from '../state/labels';
import { useRuleset } from '../state/ruleset';

export function Redraw({ onClose }: { onClose: () => void }): ReactNode {
  const { latest, choices, give } = useTableState();
  const ruleset = useRuleset();
  const [cards, setCards] = useState<number[]>([]);
  const { hand, sorcerer } = latest.players[latest.active];
  const offered = choices.some(({ source }) => source === 'redraw');
  useEffect(() => {
    // The turn may have run out meanwhile.
    if (!offered) onClose();
  }, [offered, onClose]);
  if (!offered) return null;

  function swap(): void {
    give({ type: 'redraw', cards });
    onClose();
  }

  const actions = (
    <>
      <Button onClick={onClose}>Keep them all</Button>
      <Button variant="primary" disabled={cards.length === 0} onClick={swap}>
        {cards.length === 0 ? 'Swap' : `Swap ${counted(cards.length, 'card')}`}
      </Button>
    </>
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      size="lg"
      title="Redraw"
      description="The cards that you choose go under your deck, and you draw as many."
      actions={actions}
    >
      <ul className="flex flex-wrap justify-center gap-y-4 pt-1">
        {hand?.map((held) => {
          const chosen = cards.includes(held.id);
          return (
            <li key={held.id} className="w-1/3 px-1.5 sm:w-1/5">
              <button
                type="button"
                aria-label={heldLabel(held, sorcerer, ruleset)}
                aria-pressed={chosen}
                onClick={() => setCards(chosen ? cards.filter((id) => id !== held.id) : [...cards, held.id])}
                className="relative block w-full rounded-xl"
              >
                <span className={clsx('block transition', chosen && 'brightness-50 saturate-50')}>
                  <CardFace of={held} sorcerer={sorcerer} />
                </span>
                {chosen && (
                  <RefreshCw aria-hidden className="absolute inset-x-0 top-1/5 mx-auto size-10 text-gold-bright" />
                )}
              </button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
