import * as z from 'zod/mini';
import { stored } from '@/app/_kit/storage/stored';

/** The list of games from which this tab last opened a replay, with its filters. Closing that replay returns to it. */
export const openedFrom = stored(
  'sorcery.opened-from',
  z.object({ gameId: z.string(), path: z.string() }),
  'sessionStorage',
);
