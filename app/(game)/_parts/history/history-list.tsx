'use client';
import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf, trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Panel } from '@/app/_kit/ui/panel';
import { Empty, Notice } from '@/app/_kit/ui/states';
import { useAddress } from '@/app/_kit/ui/use-address';
import { FilterBar } from './filter-bar';
import { FILTERS, queryFor } from './filters';
import { GameRow } from './game-row';

/** A player's finished games with their filters. Without `player`, they are the viewer's own. */
export function HistoryList({ player }: { player?: string }): ReactNode {
  const [filters, setFilters] = useAddress(FILTERS);
  const list = useInfiniteQuery(
    trpc.history.list.infiniteQueryOptions(
      { ...queryFor(filters), player },
      { getNextPageParam: ({ nextCursor }) => nextCursor, placeholderData: keepPreviousData },
    ),
  );
  const filtered = Object.values(filters).some(Boolean);
  const games = list.data?.pages.flatMap((page) => page.games);
  const unplayed = games?.length === 0 && !filtered && !list.isPlaceholderData;

  return (
    <Panel title={player && 'Games'}>
      {!unplayed && <FilterBar player={player} filters={filters} onChange={(changes) => setFilters(changes)} />}
      {list.isPaused && <Notice className="mb-3">There is no connection. The list catches up when it returns.</Notice>}
      <Loaded query={{ ...list, data: games }}>
        {(loaded) =>
          loaded.length === 0 ? (
            <Empty
              title={filtered ? 'No games match' : 'No games yet'}
              icon={<ScrollText />}
              action={
                !filtered &&
                !player && (
                  <ButtonLink href="/play" variant="primary">
                    Play a game
                  </ButtonLink>
                )
              }
            >
              {filtered ? 'Try fewer filters.' : 'Every finished game but practice is kept here, with its replay.'}
            </Empty>
          ) : (
            <ol
              aria-label="Games"
              aria-busy={list.isPlaceholderData}
              className="transition-opacity aria-busy:opacity-60"
            >
              {loaded.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </ol>
          )
        }
      </Loaded>
      {list.isFetchNextPageError && <Notice tone="danger">{messageOf(list.error)}</Notice>}
      {list.hasNextPage && (
        <Button className="mt-3 w-full" busy={list.isFetchingNextPage} onClick={() => void list.fetchNextPage()}>
          Older games
        </Button>
      )}
    </Panel>
  );
}
