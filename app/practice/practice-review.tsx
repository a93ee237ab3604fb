import { type ReactNode, useState } from 'react';
import { positionHash, type Seat, type Setup } from '@/engine';
import type { GameRecord } from '@/engine/files';
import { ReplayScreen } from '../_components/replay/replay-screen';
import type { LocalGame, TableProps } from '../_components/table';

interface PracticeReviewProps {
  setup: Setup;
  game: LocalGame;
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
  return record && <ReplayScreen game={record} bottom={seat} onClose={onClose} />;
}
