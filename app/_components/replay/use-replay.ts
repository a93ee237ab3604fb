import { useCallback, useEffect, useMemo, useState } from 'react';
import { otherSeat, type Seat, type View } from '@/engine';
import { type Frame, framesOf, type GameRecord } from '@/engine/files';
import type { TableMove } from '../table';
import { dwellMs, type Hands, movesOf, stopAfter, stopBefore, turnStops, viewOf } from './timeline';

const NEXT_SPEED = { 0.5: 1, 1: 2, 2: 4, 4: 0.5 } as const;
const NEXT_HANDS = { both: 'near', near: 'none', none: 'both' } as const;

export type Action =
  'start' | 'previousTurn' | 'previous' | 'play' | 'next' | 'nextTurn' | 'end' | 'speed' | 'flip' | 'hands';

export interface Replay {
  frames: Frame[];
  /** How many moves have been played on the table. */
  move: number;
  last: number;
  view: View;
  moves: TableMove[];
  bottom: Seat;
  hands: Hands;
  playing: boolean;
  speed: number;
  /** Goes to a move, and stops autoplay. */
  seek: (move: number) => void;
  actions: Record<Action, () => void>;
}

export function useReplay(game: GameRecord, opening: { move: number; bottom: Seat }): Replay {
  const last = game.moves.length;
  const [move, setMove] = useState(Math.max(0, Math.min(last, opening.move)));
  const [bottom, setBottom] = useState(opening.bottom);
  const [hands, setHands] = useState<Hands>('both');
  const [speed, setSpeed] = useState<keyof typeof NEXT_SPEED>(1);
  const [started, setStarted] = useState(false);
  const playing = started && move < last;

  const frames = useMemo(() => framesOf(game), [game]);
  const frame = frames[move] ?? frames[0];
  const view = useMemo(() => viewOf(frame.state, hands, bottom), [frame, hands, bottom]);
  const allMoves = useMemo(() => movesOf(frames, hands, bottom), [frames, hands, bottom]);
  const moves = useMemo(() => allMoves.slice(0, move + 1), [allMoves, move]);

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setMove(move + 1), dwellMs(frame) / speed);
    return () => clearTimeout(timer);
  }, [playing, move, frame, speed]);

  const seek = useCallback(
    (to: number) => {
      setStarted(false);
      setMove(Math.max(0, Math.min(last, to)));
    },
    [last],
  );

  const actions = {
    start: () => seek(0),
    previousTurn: () => seek(stopBefore(turnStops(frames), move)),
    previous: () => seek(move - 1),
    next: () => seek(move + 1),
    nextTurn: () => seek(stopAfter(turnStops(frames), move)),
    end: () => seek(last),
    play() {
      if (!playing) setMove(move < last ? move + 1 : 0);
      setStarted(!playing);
    },
    speed: () => setSpeed(NEXT_SPEED[speed]),
    flip: () => setBottom(otherSeat(bottom)),
    hands: () => setHands(NEXT_HANDS[hands]),
  };
  return { frames, move, last, view, moves, bottom, hands, playing, speed, seek, actions };
}
