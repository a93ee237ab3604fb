'use client';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useViewer } from '@/app/_api/viewer';
import { openedFrom } from '@/app/_components/history/opened-from';
import { replayPath } from '@/app/_components/history/replay-path';
import { ReplayScreen } from '@/app/_components/replay/replay-screen';
import type { GameRecord } from '@/engine/files';
import type { Replay } from '@/server/features/history';

interface StoredReplayProps extends Pick<Replay, 'players' | 'seat'> {
  id: string;
  game: GameRecord;
}

export function StoredReplay({ id, game: sent, players, seat }: StoredReplayProps): ReactNode {
  const router = useRouter();
  const home = useViewer() ? '/history' : '/';
  // A refresh of the page sends an equal game as a new object, which would start its review again.
  const [game] = useState(sent);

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
      onClose={close}
    />
  );
}
