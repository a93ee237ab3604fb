import { useEffect, useState } from 'react';

const FIRST_PAUSE_MS = 1100;
const PAUSE_MS = 750;
/** However many cards there are, they have all turned in about this time. */
const LONGEST_MS = 5000;

interface Turning {
  turned: ReadonlySet<string>;
  done: boolean;
  turn: (...ids: string[]) => void;
}

/** Turns the cards over one by one, unless the player gets there first. */
export function useTurning(cards: readonly { id: string }[]): Turning {
  const [turned, setTurned] = useState<ReadonlySet<string>>(new Set());
  const next = cards.find(({ id }) => !turned.has(id))?.id;
  const pause = next === cards[0]?.id ? FIRST_PAUSE_MS : Math.min(PAUSE_MS, LONGEST_MS / cards.length);

  useEffect(() => {
    if (next === undefined) return;
    const timer = setTimeout(() => setTurned((before) => new Set(before).add(next)), pause);
    return () => clearTimeout(timer);
  }, [next, pause]);

  return { turned, done: next === undefined, turn: (...ids) => setTurned((before) => new Set([...before, ...ids])) };
}
