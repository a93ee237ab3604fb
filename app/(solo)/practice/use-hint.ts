import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { LocalSession } from '@/app/_kit/session/use-local-session';
import type { Guide } from '@/app/_kit/table';
import { useAdviser } from '@/app/(game)/_parts/bots/use-bot';
import { stepsOf } from '@/app/(game)/_parts/review/steps';

export interface Hint {
  /** Undefined unless the player is to move. */
  ask?: () => void;
  thinking: boolean;
  text?: string;
  /** Points the move out on the table. */
  guide?: Guide;
}

/** What the master would do next with the player's view. It lasts until the position changes. */
export function useHint(game: LocalSession, seed: number): Hint {
  const advise = useAdviser(seed);
  const [pointing, setPointing] = useState(false);
  const { mutate, variables, data, error, isPending } = useMutation({
    mutationFn: async ({ view, state }: LocalSession) => stepsOf(state, await advise(view))[0],
    onSuccess: () => setPointing(true),
  });

  // A guide allows no other move, so it gives way as soon as the player reaches for one.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown'])
      window.addEventListener(type, () => setPointing(false), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  const { view, state } = game;
  const ask = view.active === view.viewer && !view.result ? () => mutate(game) : undefined;
  if (variables?.state !== state) return { ask, thinking: false };
  return {
    ask,
    thinking: isPending,
    text: error?.message ?? (data && `Hint: ${data.text}`),
    guide: data && pointing ? { command: data.command, reminder: data.text } : undefined,
  };
}
