import * as z from 'zod/mini';
import { stored } from '@/app/_kit/storage/stored';
import { moveSchema, resultSchema, setupSchema } from '@/engine';
import { findFault, type GameRecord } from '@/engine/files';

const record: z.ZodMiniType<GameRecord> = z.object({
  players: z.tuple([z.string(), z.string()]),
  mode: z.nullable(z.string()),
  endedAt: z.nullable(z.string()),
  setup: setupSchema,
  moves: z.array(moveSchema),
  result: resultSchema,
  hash: z.string(),
});

/** The game of the file that this tab last opened. A page cannot read the file itself again after a reload. */
export const keptFile = stored(
  'sorcery.game-file',
  record.check(z.refine((game) => findFault(game) === null)),
  'sessionStorage',
);
