'use client';

import { Hammer } from 'lucide-react';
import { parseAsString } from 'nuqs';
import type { ReactNode } from 'react';
import { useSite, useViewer } from '@/app/_kit/api/viewer';
import { Badge } from '@/app/_kit/ui/badge';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Empty } from '@/app/_kit/ui/states';
import { Tabs } from '@/app/_kit/ui/tabs';
import { useAddress } from '@/app/_kit/ui/use-address';
import { MadeCards } from '../_parts/made-cards';
import { editorPath } from '../_parts/paths';
import { type WorkshopCard, useOwnCards } from '../_parts/use-own-cards';
import { Gallery } from './gallery';
import { OwnSets } from './own-sets';

const ADDRESS = { tab: parseAsString };

function noteOn({ saved, unsent }: WorkshopCard): ReactNode {
  if (unsent) return <Badge tone="danger">{saved ? 'Changes not saved yet' : 'Not saved yet'}</Badge>;
  if (saved?.removed) return <Badge tone="danger">Removed by a moderator</Badge>;
  return saved?.published && <Badge tone="gold">In the gallery</Badge>;
}

function OwnCards({ cards }: { cards: WorkshopCard[] }): ReactNode {
  const signedIn = useViewer() !== null;
  if (cards.length === 0) {
    const begin = (
      <ButtonLink href="/workshop/edit" variant="primary">
        Make your first card
      </ButtonLink>
    );
    return (
      <Empty title="The anvil is cold" icon={<Hammer />} action={begin}>
        Choose its numbers and abilities from menus. Its text and its picture make themselves.
      </Empty>
    );
  }
  return (
    <MadeCards label="Your cards" cards={cards.map(({ card }) => card)} href={editorPath}>
      {(card) => signedIn && cards.filter((own) => own.card === card).map(noteOn)[0]}
    </MadeCards>
  );
}

export function Shelves(): ReactNode {
  const [{ tab }, setAddress] = useAddress(ADDRESS);
  const query = useOwnCards({ early: true });
  const saved = query.data?.flatMap((own) => own.saved?.card ?? []) ?? [];
  const tabs = [
    {
      value: 'cards',
      label: 'Your cards',
      content: <Loaded query={query}>{(cards) => <OwnCards cards={cards} />}</Loaded>,
    },
    useViewer() && { value: 'sets', label: 'Your sets', content: <OwnSets cards={saved} /> },
    useSite().gallery && { value: 'gallery', label: 'Gallery', content: <Gallery /> },
  ].flatMap((each) => each || []);
  return (
    <Tabs
      label="Workshop"
      tabs={tabs}
      value={tabs.find(({ value }) => value === tab)?.value ?? 'cards'}
      onChange={(value) => setAddress({ tab: value })}
    />
  );
}
