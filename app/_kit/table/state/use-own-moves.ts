import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import * as z from 'zod/mini';
import { type Command, parseCommand } from '@/engine';
import { stored } from '../../storage/stored';
import { useHydrated } from '../../ui/use-hydrated';
import { type TableProps } from '../model/props';
import { headOf } from '../model/session';
import { predict, type Prediction } from './prediction';

/** A move that is answered sooner than this never looks pending. */
const OVERDUE_MS = 700;

const ownMove = z.object({
  seq: z.int(),
  command: z.custom<Command>((value) => parseCommand(value) !== null),
  accepted: z.boolean(),
});
type OwnMove = z.infer<typeof ownMove>;

interface OwnMoves extends Prediction {
  give: (command: Command) => void;
  /** Some move is shown that the game's log does not hold yet. */
  waiting: boolean;
  /** How many moves are unanswered, once an answer is overdue. Otherwise 0. */
  pending: number;
}

/** Shows the player's moves before they are answered, sends them one at a time, and drops them on a refusal. */
export function useOwnMoves(
  { session: { view, moves, submit, outbox }, bottom }: TableProps,
  onRefusal: (message: string) => void,
): OwnMoves {
  const [kept] = useState(() => (outbox ? stored(`sorcery.unsent.${outbox}`, z.array(ownMove)) : undefined));
  const [given, setGiven] = useState<readonly OwnMove[]>(() => kept?.get() ?? []);
  const [overdue, setOverdue] = useState<OwnMove>();
  const unanswered = useMemo(() => given.filter(({ accepted }) => !accepted), [given]);
  useEffect(() => void kept?.set(unanswered.length > 0 ? unanswered : undefined), [kept, unanswered]);

  const head = headOf(moves);
  const unsettled = (move: OwnMove): boolean => !move.accepted || move.seq > head;
  const [next] = unanswered;

  // A move restored after a reload may be older than the latest position. Send it anyway: the server knows if it was
  // made.
  const send = useEffectEvent((sent: OwnMove) => {
    submit?.(sent.command, sent.seq - 1).then(
      () => setGiven((all) => all.map((move) => (move === sent ? { ...move, accepted: true } : move))),
      (error: unknown) => {
        setGiven([]);
        onRefusal(error instanceof Error ? error.message : 'That move could not be made.');
      },
    );
  });
  useEffect(() => {
    if (!next) return;
    send(next);
    const timer = setTimeout(setOverdue, OVERDUE_MS, next);
    return () => clearTimeout(timer);
  }, [next]);

  // The server-rendered table knows nothing of stored moves, so predict them only after hydration.
  const hydrated = useHydrated();
  const prediction = useMemo(() => {
    const commands = given.filter(({ seq }) => hydrated && seq > head).map(({ command }) => command);
    return predict({ view, moves }, bottom, commands);
  }, [view, moves, bottom, given, head, hydrated]);

  return {
    ...prediction,
    waiting: given.some(unsettled),
    pending: next === overdue ? unanswered.length : 0,
    give(command) {
      const move = { seq: headOf(prediction.moves) + 1, command, accepted: false };
      setGiven((all) => (all.some(({ seq }) => seq === move.seq) ? all : [...all.filter(unsettled), move]));
    },
  };
}
