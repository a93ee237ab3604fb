import * as z from 'zod/mini';
import { savedGame } from '@/app/_kit/session/saved-game';
import { stored } from '@/app/_kit/storage/stored';
import { type Command, parseCommand } from '@/engine';
import { BOT_LEVELS } from '@/engine/bot/levels';

const schema = savedGame({
  /** The final hash of the game that this one branches from, and after how many of its moves. */
  hash: z.string(),
  seq: z.int(),
  level: z.enum(BOT_LEVELS),
  /** What to play first. It may be empty. */
  line: z.array(z.custom<Command>((value) => parseCommand(value) !== null)),
});

/** A position of a finished game, from which the seat that is to move plays on against a bot. */
export type SideGame = z.infer<typeof schema>;

/** A tab has one at a time. */
export const keptSideGame = stored('sorcery.side-game', schema, 'sessionStorage');
