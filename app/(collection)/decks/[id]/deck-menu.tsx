import { Copy, Ellipsis, Eraser, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Menu } from '@/app/_kit/ui/menu';
import { useRequest } from '../../_parts/use-request';
import { DeckInUse } from '../_parts/deck-in-use';
import { forgetKeptWork } from '../_parts/kept-work';
import { useNewDeck } from '../_parts/use-new-deck';
import type { DeckContents } from './deck-draft';

export function DeckMenu({
  id,
  name,
  cards,
  sorcerer,
  onClear,
}: DeckContents & { id: string; onClear: () => void }): ReactNode {
  const router = useRouter();
  const [asking, setAsking] = useState<'clear' | 'delete'>();
  const create = useNewDeck();
  const erase = useRequest(
    (id: string) => api.deck.delete.mutate({ id }),
    () => {
      forgetKeptWork(id);
      router.replace('/decks');
    },
  );
  return (
    <>
      <Menu
        trigger={
          <Button size="icon" aria-label="More for this deck">
            <Ellipsis aria-hidden />
          </Button>
        }
        items={[
          {
            label: 'Make a copy',
            icon: <Copy aria-hidden />,
            onSelect: () => create.send({ name: `Copy of ${name}`, cards, sorcerer }),
          },
          { label: 'Remove all cards', icon: <Eraser aria-hidden />, onSelect: () => setAsking('clear') },
          { label: 'Delete', icon: <Trash2 aria-hidden />, danger: true, onSelect: () => setAsking('delete') },
        ]}
      />
      {asking && (
        <Confirm
          open
          onOpenChange={() => setAsking(undefined)}
          title={asking === 'clear' ? `Empty ${name}?` : `Delete ${name}?`}
          description="The cards stay in your collection."
          confirmLabel={asking === 'clear' ? 'Remove all cards' : 'Delete'}
          danger
          onConfirm={() => (asking === 'clear' ? onClear() : erase.send(id))}
        >
          <DeckInUse id={id} change={asking === 'clear' ? 'edit' : 'delete'} />
        </Confirm>
      )}
    </>
  );
}
