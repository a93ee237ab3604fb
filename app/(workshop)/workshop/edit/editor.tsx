import { Share2, Trash2, Undo2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Keywords } from '@/app/_kit/card/keywords';
import { RulesText } from '@/app/_kit/card/rules-text';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { definitionOf, type MadeCard } from '@/engine/made';
import { SaveMenu, TryButton } from '../../_parts/card-actions';
import { madeCardPath } from '../../_parts/paths';
import { Portrayed } from '../../_parts/portrayed';
import { BalanceReport } from '../../_parts/report/balance-report';
import { CardForm } from './card-form';

interface EditorProps {
  card: MadeCard;
  shareable: boolean;
  onChange: (card: MadeCard) => void;
  onDelete: () => void;
  /** Says where the card is kept. */
  children: ReactNode;
}

export function Editor({ card, shareable, onChange, onDelete, children }: EditorProps): ReactNode {
  const router = useRouter();
  const [earlier, setEarlier] = useState<MadeCard[]>([]);
  const definition = definitionOf(card);

  function keep(next: MadeCard, past: MadeCard[]): void {
    setEarlier(past);
    onChange(next);
  }
  const change = (next: MadeCard): void => keep(next, [...earlier, card]);

  function remove(): void {
    router.replace('/workshop');
    onDelete();
  }

  return (
    <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 md:grid-cols-[19rem_1fr]">
      <div className="contents flex-col gap-3 md:sticky md:top-18 md:flex">
        <div className="flex items-center gap-2 max-md:sticky max-md:top-14 max-md:z-20 max-md:-mx-4 max-md:border-b max-md:border-line max-md:bg-night max-md:px-3">
          <div className="w-28 shrink-0 md:w-full">
            <Portrayed card={card} />
          </div>
          <p className="line-clamp-6 min-w-0 font-serif leading-snug wrap-anywhere md:hidden">
            <RulesText text={definition.text || card.flavour || card.name} />
          </p>
        </div>
        <div className="flex flex-wrap justify-center gap-2">
          <TryButton card={card} />
          <SaveMenu cards={[card]} />
          {shareable ? (
            <ButtonLink href={madeCardPath(card.id)}>
              <Share2 aria-hidden /> Share
            </ButtonLink>
          ) : (
            <Button disabled>
              <Share2 aria-hidden /> Share
            </Button>
          )}
          <Button
            variant="ghost"
            size="icon"
            aria-label="Undo"
            title="Undo"
            disabled={earlier.length === 0}
            onClick={() => keep(earlier.at(-1) ?? card, earlier.slice(0, -1))}
          >
            <Undo2 aria-hidden />
          </Button>
          <Confirm
            title={`Delete ${card.name}?`}
            description="Games that were played with it keep their copy."
            confirmLabel="Delete"
            danger
            onConfirm={remove}
            trigger={
              <Button variant="ghost" size="icon" aria-label="Delete" title="Delete">
                <Trash2 aria-hidden />
              </Button>
            }
          />
        </div>
        <p role="status" className="text-center text-xs text-muted">
          {children}
        </p>
        <Keywords card={definition} className="max-md:hidden" />
      </div>
      <div className="flex min-w-0 flex-col gap-5 max-md:**:scroll-mt-40">
        <CardForm card={card} onChange={change} />
        <BalanceReport card={card} onCost={(cost) => change({ ...card, cost })} />
      </div>
    </div>
  );
}
