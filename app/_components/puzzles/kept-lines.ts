import * as z from 'zod/mini';
import { type Command, parseCommand } from '@/engine';
import { stored } from '../ui/stored';

const MOST_KEPT = 5;

/** The tries that have not been judged, so that a reload or another tab goes on with one and is no way to take it back. */
const lines = stored(
  'sorcery.puzzle-lines',
  z.array(z.object({ id: z.string(), commands: z.array(z.custom<Command>((value) => parseCommand(value) !== null)) })),
);

export function keptLine(id: string): Command[] {
  return lines.get()?.find((line) => line.id === id)?.commands ?? [];
}

/** No commands forgets it. */
export function keepLine(id: string, commands: Command[]): void {
  const others = lines.get()?.filter((line) => line.id !== id) ?? [];
  lines.set([...others, ...(commands.length > 0 ? [{ id, commands }] : [])].slice(-MOST_KEPT));
}
