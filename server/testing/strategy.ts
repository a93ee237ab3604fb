import type { Command } from '@/engine';

/** Goes for the face, so that games end by life. */
export function aggressive(legal: Command[]): Command {
  return (
    legal.find((command) => command.type === 'attack' && command.target === undefined) ??
    legal.find((command) => command.type === 'play' && command.target === undefined) ??
    legal.find((command) => command.type === 'end' && command.tuck !== undefined) ??
    legal.find((command) => command.type === 'end')!
  );
}
