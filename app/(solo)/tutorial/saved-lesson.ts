import * as z from 'zod/mini';
import { savedGame } from '@/app/_kit/session/saved-game';
import { stored } from '@/app/_kit/storage/stored';

/** An earlier release kept the bare list of moves. */
const bareMoves = z.pipe(
  z.array(z.unknown()),
  z.transform((moves) => ({ moves })),
);

export const savedLesson = stored('sorcery.tutorial', z.union([savedGame({}), bareMoves]), 'sessionStorage');
