'use client';

import { useQuery } from '@tanstack/react-query';
import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useRef } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useConnection } from '@/app/_kit/api/connection';
import { markStale } from '@/app/_kit/api/stale';
import { openStream } from '@/app/_kit/api/stream';
import { useViewer } from '@/app/_kit/api/viewer';
import { BackToGame, liveGame } from '@/app/_kit/shell/back-to-game';
import { leaveWhenSessionEnds } from '@/app/(account)/_parts/session';
import { useHandover } from './handover';
import { useAnnouncements } from './use-inbox';

/** Without a socket the account is polled, and asking for its status counts as being here. */
const POLL_MS = { status: 3000, rest: 20_000 };

/** The projector page is shown to a room, so it ignores the games and notices of whoever is signed in there. */
const PROJECTOR = /^\/events\/[^/]+\/projector$/;

/** Keeps a signed-in tab up to date with its account, and takes it to the table when a game begins. */
export function AccountWatch({ mark }: { mark: string }): ReactNode {
  const path = usePathname();
  const router = useRouter();
  const polling = useConnection() !== 'open';
  const { data: status } = useQuery(
    trpc.queue.status.queryOptions(undefined, {
      refetchInterval: ({ state }) => (polling || state.status === 'error') && POLL_MS.status,
      refetchIntervalInBackground: true,
    }),
  );

  useEffect(() => openStream(mark), [mark]);
  useEffect(() => {
    if (!polling) return;
    const timer = setInterval(() => markStale(null), POLL_MS.rest);
    return () => clearInterval(timer);
  }, [polling]);
  useEffect(() => leaveWhenSessionEnds(), []);
  useHandover();

  // Undefined until the first answer: a game that was already on when the page loaded is offered, not forced.
  const gameId = status?.gameId;
  useEffect(() => liveGame.set(gameId ?? null), [gameId]);
  const lastGameId = useRef(gameId);
  // A bot's games are its program's to play.
  const plays = !useViewer()?.bot;
  useEffect(() => {
    const began = lastGameId.current !== undefined && gameId && gameId !== lastGameId.current;
    lastGameId.current = gameId;
    if (!began || !plays || PROJECTOR.test(location.pathname) || location.pathname === `/game/${gameId}`) return;
    document.title = 'Match found! · Sorcery';
    void import('@/app/_kit/table/sound/sounds').then(({ playSound }) => playSound('match'));
    router.push(`/game/${gameId}`);
  }, [gameId, plays, router]);

  const [atTable, projected] = [path === `/game/${gameId}`, PROJECTOR.test(path)];
  useAnnouncements(projected ? 'all' : atTable ? 'all-but-urgent' : 'nothing', plays && gameId === null);

  if (!gameId || atTable || projected) return null;
  // The header and the table each have this button already. This one shows on a page with neither.
  return (
    <div className="fixed top-1 left-1/2 z-40 -translate-x-1/2 [body:has(#content,.game-table)_&]:hidden">
      <BackToGame gameId={gameId} />
    </div>
  );
}
