'use client';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { usePlayer } from '@/app/_kit/api/viewer';
import { LayingTable } from '@/app/_kit/table';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import type { GameRecord } from '@/engine/files';
import type { Replay } from '@/server/modules/game';
import { openedFrom } from '../../_parts/history/opened-from';
import { replayPath } from '../../_parts/history/replay-path';
import { ReplayScreen, type ReplayScreenProps } from '../../_parts/replay/replay-screen';

interface StoredReplayProps extends Pick<Replay, 'players' | 'seat'>, Pick<ReplayScreenProps, 'MissedWin'> {
  id: string;
  game: GameRecord;
}

export function StoredReplay({ id, game: sent, players, seat, MissedWin }: StoredReplayProps): ReactNode {
  const router = useRouter();
  const home = usePlayer() ? '/history' : '/';
  // A refresh of the page sends an equal game as a new object, which would start its review again.
  const [game] = useState(sent);
  // Every position of a long game takes seconds to work out, and anyone may ask for this page.
  if (!useHydrated()) return <LayingTable />;

  function close(): void {
    const list = openedFrom.get();
    router.push(list?.gameId === id ? list.path : home);
  }

  return (
    <ReplayScreen
      game={game}
      players={players}
      bottom={seat ?? 0}
      pathTo={(move, bottom) => replayPath(id, bottom, move)}
      MissedWin={MissedWin}
      onClose={close}
    />
  );
}
