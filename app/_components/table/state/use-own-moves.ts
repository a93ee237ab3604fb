import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Command } from '@/engine';
import { headOf, type TableProps } from '../model/props';
import { predict, type Prediction } from './prediction';

interface OwnMove {
  seq: number;
  command: Command;
  accepted: boolean;
}

interface OwnMoves extends Prediction {
  give: (command: Command) => void;
  /** Some move is shown that the game's log does not hold yet. */
  waiting: boolean;
}

/** Shows the player's moves before they are answered, sends them one at a time, and drops them on a refusal. */
export function useOwnMoves(
  { view, moves, bottom, onCommand }: TableProps,
  onRefusal: (message: string) => void,
): OwnMoves {
  const [given, setGiven] = useState<readonly OwnMove[]>([]);
  const head = headOf(moves);
  const unsettled = (move: OwnMove): boolean => !move.accepted || move.seq > head;
  const next = given.find(unsettled);

  async function deliver({ seq, command }: OwnMove): Promise<void> {
    if (!onCommand || seq !== head + 1) throw new Error('The game moved on before that move was sent.');
    await onCommand(command);
  }
  const send = useEffectEvent(() => {
    if (!next) return;
    deliver(next).then(
      () => setGiven((all) => all.map((move) => (move === next ? { ...move, accepted: true } : move))),
      (error: unknown) => {
        setGiven([]);
        onRefusal(error instanceof Error ? error.message : 'That move could not be made.');
      },
    );
  });
  useEffect(() => send(), [next?.seq]);

  const prediction = useMemo(() => {
    const commands = given.filter(({ seq }) => seq > head).map(({ command }) => command);
    return predict({ view, moves }, bottom, commands);
  }, [view, moves, bottom, given, head]);

  return {
    ...prediction,
    waiting: next !== undefined,
    give(command) {
      const move = { seq: headOf(prediction.moves) + 1, command, accepted: false };
      setGiven((all) => (all.some(({ seq }) => seq === move.seq) ? all : [...all.filter(unsettled), move]));
    },
  };
}
