'use client';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { moveFrom, replayPath } from '@/app/_components/history/replay-path';
import { ReplayScreen } from '@/app/_components/replay/replay-screen';
import type { GameRecord } from '@/engine/files';
import type { Replay } from '@/server/features/history';

interface StoredReplayProps extends Pick<Replay, 'players' | 'seat'> {
  id: string;
  game: GameRecord;
}

export function StoredReplay({ id, game: sent, players, seat }: StoredReplayProps): ReactNode {
  // Read here and not on the server, so that the back button returns to the move that was left.
  const query = useSearchParams();
  const side = query.get('side');
  // A refresh of the page sends an equal game as a new object, which would start its review again.
  const [game] = useState(sent);
  return (
    <ReplayScreen
      game={game}
      players={players}
      move={moveFrom(query.get('move'))}
      bottom={side === '1' ? 0 : side === '2' ? 1 : (seat ?? 0)}
      review={query.get('review') === '1'}
      pathTo={(move, bottom) => replayPath(id, bottom, move)}
    />
  );
}
