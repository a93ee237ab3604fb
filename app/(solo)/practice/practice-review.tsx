import { type ReactNode, useState } from 'react';
import type { LocalSession } from '@/app/_kit/session/use-local-session';
import type { TableProps } from '@/app/_kit/table';
import { ReplayScreen } from '@/app/(game)/_parts/replay/replay-screen';
import { positionHash, type Seat, type Setup } from '@/engine';
import type { GameRecord } from '@/engine/files';
import { LazyMissedWin } from '../_parts/puzzles/lazy-missed-win';

interface PracticeReviewProps {
  setup: Setup;
  game: LocalSession;
  players: TableProps['players'];
  seat: Seat;
  onClose: () => void;
}

export function PracticeReview({ setup, game, players, seat, onClose }: PracticeReviewProps): ReactNode {
  const { state, history } = game;
  const [record] = useState<GameRecord | null>(
    () =>
      state.result && {
        players: [players[0].name, players[1].name],
        setup,
        moves: [...history],
        result: state.result,
        hash: positionHash(state),
        mode: 'bot',
        endedAt: null,
      },
  );
  return record && <ReplayScreen game={record} bottom={seat} MissedWin={LazyMissedWin} onClose={onClose} />;
}
