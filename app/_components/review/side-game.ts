import * as z from 'zod/mini';
import { type Command, moveSchema, parseCommand } from '@/engine';
import { BOT_LEVELS } from '@/engine/bot/levels';
import { stored } from '../ui/stored';

const schema = z.object({
  /** The final hash of the game that it leaves, and how many of that game's moves come first. */
  hash: z.string(),
  seq: z.int(),
  level: z.enum(BOT_LEVELS),
  /** What to play first. It may be empty. */
  line: z.array(z.custom<Command>((value) => parseCommand(value) !== null)),
  moves: z.array(moveSchema),
});

/** A position of a finished game, from which the seat that is to move plays on against a bot. */
export type SideGame = z.infer<typeof schema>;

/** A tab has one at a time. */
export const keptSideGame = stored('sorcery.side-game', schema, 'sessionStorage');
