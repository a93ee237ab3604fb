import { useInfiniteQuery } from '@tanstack/react-query';
import { Images } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Segmented } from '@/app/_kit/ui/segmented';
import { Empty } from '@/app/_kit/ui/states';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import type { ShownCard } from '@/server/modules/workshop';
import { Like } from '../_parts/like';
import { MadeCards } from '../_parts/made-cards';
import { madeCardPath } from '../_parts/paths';

const ORDERS = [
  { value: 'new', label: 'Newest' },
  { value: 'liked', label: 'Most liked' },
] as const;

function Wall({ cards }: { cards: ShownCard[] }): ReactNode {
  // A card can slip from one page to the next between two requests.
  const byId = new Map(cards.map((shown) => [shown.card.id, shown]));
  if (cards.length === 0) {
    return (
      <Empty title="The walls are bare" icon={<Images />}>
        Make a card, choose Share, and hang it here for everyone to see.
      </Empty>
    );
  }
  return (
    <MadeCards label="Gallery" cards={[...byId.values()].map(({ card }) => card)} href={madeCardPath}>
      {({ id }) => {
        const shown = byId.get(id);
        return (
          shown && (
            <>
              <PlayerName name={shown.author} />
              <Like {...shown} />
            </>
          )
        );
      }}
    </MadeCards>
  );
}

export function Gallery(): ReactNode {
  const [order, setOrder] = useState<(typeof ORDERS)[number]['value']>('new');
  const gallery = useInfiniteQuery(
    trpc.workshop.gallery.infiniteQueryOptions({ order }, { getNextPageParam: (page) => page.nextCursor }),
  );
  return (
    <div className="flex flex-col gap-5">
      <Segmented label="Order" value={order} onChange={setOrder} options={ORDERS} className="self-start" />
      <Loaded query={gallery}>{({ pages }) => <Wall cards={pages.flatMap(({ cards }) => cards)} />}</Loaded>
      {gallery.hasNextPage && (
        <Button className="self-center" busy={gallery.isFetchingNextPage} onClick={() => void gallery.fetchNextPage()}>
          More
        </Button>
      )}
    </div>
  );
}
