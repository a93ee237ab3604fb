import { useCallback, useEffect, useMemo, useState } from 'react';
import type { TableMove } from '@/app/_kit/table';
import { useAddress } from '@/app/_kit/ui/use-address';
import { type Seat, type View } from '@/engine';
import { type Frame, framesOf, type GameRecord } from '@/engine/files';
import { REPLAY_ADDRESS } from './address';
import { dwellMs, type Hands, movesOf, stopAfter, stopBefore, turnStops, viewOf } from './timeline';

const SEAT_OF_SIDE = { 1: 0, 2: 1 } as const;
const NEXT_SPEED = { 0.5: 1, 1: 2, 2: 4, 4: 0.5 } as const;
const NEXT_HANDS = { both: 'near', near: 'none', none: 'both' } as const;

export type ReplayAction =
  'start' | 'previousTurn' | 'previous' | 'play' | 'next' | 'nextTurn' | 'end' | 'speed' | 'flip' | 'hands';

export interface ReplayPlayback {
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
  pause: () => void;
  actions: Record<ReplayAction, () => void>;
}

/** The move and the side live in the address. `usualBottom` is the side when that names none. */
export function useReplay(game: GameRecord, usualBottom: Seat): ReplayPlayback {
  const last = game.moves.length;
  const [address, setAddress] = useAddress(REPLAY_ADDRESS);
  const move = Math.max(0, Math.min(last, address.move));
  const bottom = address.side === null ? usualBottom : SEAT_OF_SIDE[address.side];
  const setMove = useCallback(
    (to: number) => setAddress({ move: Math.max(0, Math.min(last, to)), side: bottom === 0 ? 1 : 2 }),
    [setAddress, last, bottom],
  );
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
  }, [playing, move, frame, speed, setMove]);

  const seek = useCallback(
    (to: number) => {
      setStarted(false);
      setMove(to);
    },
    [setMove],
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
    flip: () => setAddress({ side: bottom === 0 ? 2 : 1 }),
    hands: () => setHands(NEXT_HANDS[hands]),
  };
  return {
    frames,
    move,
    last,
    view,
    moves,
    bottom,
    hands,
    playing,
    speed,
    seek,
    pause: () => setStarted(false),
    actions,
  };
}
