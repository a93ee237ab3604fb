import { useMutation } from '@tanstack/react-query';
import { Copy, Ellipsis, Eraser, Globe, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Menu } from '@/app/_kit/ui/menu';
import { toastError } from '@/app/_kit/ui/toast';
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
  saved,
  onClear,
}: DeckContents & { id: string; saved: boolean; onClear: () => void }): ReactNode {
  const router = useRouter();
  const [asking, setAsking] = useState<'clear' | 'delete' | 'publish'>();
  const create = useNewDeck();
  const erase = useRequest(
    (id: string) => api.deck.delete.mutate({ id }),
    () => {
      forgetKeptWork(id);
      router.replace('/decks');
    },
  );
  const publish = useMutation({
    mutationFn: async () => {
      if (!saved) throw new Error('This deck has changes that are not saved yet.');
      return api.deck.publish.mutate({ id });
    },
    onSuccess: () => router.push(sharedDeckPath({ name, cards, sorcerer })),
    onError: toastError,
  });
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
          { label: 'Publish', icon: <Globe aria-hidden />, onSelect: () => setAsking('publish') },
          { label: 'Remove all cards', icon: <Eraser aria-hidden />, onSelect: () => setAsking('clear') },
          { label: 'Delete', icon: <Trash2 aria-hidden />, danger: true, onSelect: () => setAsking('delete') },
        ]}
      />
      <Confirm
        open={asking === 'publish'}
        onOpenChange={() => setAsking(undefined)}
        title={`Publish ${name}?`}
        description="Anyone can then find this list, with your name. Later edits do not change it, and you can withdraw it."
        confirmLabel="Publish"
        onConfirm={() => publish.mutate()}
      />
      {asking && asking !== 'publish' && (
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
