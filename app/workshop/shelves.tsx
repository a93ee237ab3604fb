'use client';

import { Hammer } from 'lucide-react';
import { useQueryState } from 'nuqs';
import type { ReactNode } from 'react';
import { useSite, useViewer } from '@/app/_api/viewer';
import { Loaded } from '@/app/_components/online/loaded';
import { Badge } from '@/app/_components/ui/badge';
import { ButtonLink } from '@/app/_components/ui/button';
import { Empty } from '@/app/_components/ui/states';
import { Tabs } from '@/app/_components/ui/tabs';
import { MadeCards } from '@/app/_components/workshop/made-cards';
import { editorPath } from '@/app/_components/workshop/paths';
import { type OwnCard, useOwnCards } from './_parts/use-own-cards';
import { Gallery } from './gallery';
import { OwnSets } from './own-sets';

function noteOn({ saved, unsent }: OwnCard): ReactNode {
  if (unsent) return <Badge tone="danger">{saved ? 'Changes not saved yet' : 'Not saved yet'}</Badge>;
  if (saved?.removed) return <Badge tone="danger">Removed by a moderator</Badge>;
  return saved?.published && <Badge tone="gold">In the gallery</Badge>;
}

function OwnCards({ cards }: { cards: OwnCard[] }): ReactNode {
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
  const [tab, setTab] = useQueryState('tab');
  const query = useOwnCards();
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
      onChange={(value) => void setTab(value)}
    />
  );
}
