import * as z from 'zod/mini';
import { type Command, parseCommand } from '@/engine';
import { type Stored, storedList } from '../ui/stored';

const MOST_KEPT = 5;

const lines = storedList(
  'sorcery.puzzle-lines',
  z.object({ id: z.string(), commands: z.array(z.custom<Command>((value) => parseCommand(value) !== null)) }),
  ({ id }) => id,
);

/** A try that has not been judged, so that a reload or another tab goes on with it and is no way to take it back. */
export function keptLine(id: string): Stored<Command[]> {
  return {
    get: () => lines.item(id).get()?.commands,
    set(commands) {
      const others = lines.get()?.filter((line) => line.id !== id) ?? [];
      return lines.set([...others, ...(commands?.length ? [{ id, commands }] : [])].slice(-MOST_KEPT));
    },
  };
}
