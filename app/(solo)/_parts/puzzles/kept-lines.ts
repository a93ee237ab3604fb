import * as z from 'zod/mini';
import { type SavedGame, savedGame } from '@/app/_kit/session/saved-game';
import { type Stored, storedList } from '@/app/_kit/storage/stored';
import type { Seat } from '@/engine';

const MOST_KEPT = 5;

/** An earlier release kept the commands, without their author. */
const bareCommands = z.object({ id: z.string(), commands: z.array(z.unknown()) });

const tries = storedList(
  'sorcery.puzzle-lines',
  z.union([savedGame({ id: z.string() }), bareCommands]),
  ({ id }) => id,
);

/**
 * Stores a try until it is judged. A reload or another tab resumes the try, so neither can be used to take moves back.
 */
export function savedTry(id: string, author: Seat): Stored<SavedGame> {
  return {
    get() {
      const kept = tries.item(id).get();
      return kept && 'commands' in kept ? { moves: kept.commands.map((command) => ({ author, command })) } : kept;
    },
    set(game) {
      const others = tries.get()?.filter((other) => other.id !== id) ?? [];
      return tries.set([...others, ...(game?.moves.length ? [{ ...game, id }] : [])].slice(-MOST_KEPT));
    },
  };
}
