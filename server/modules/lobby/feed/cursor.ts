// A cursor says what its reader has been told, so the server keeps nothing for a feed, and any server can go on with it.
import { z } from 'zod';
import { linkId } from '@/server/platform/random-id';

const told = z.object({
  /** The open challenges. */
  challenges: z.array(linkId),
  /** The unfinished games, each with the `seq` of the last turn told, or -1. */
  games: z.array(z.tuple([linkId, z.int()])),
  /** The time and id of the latest game that has ended. */
  ended: z.tuple([z.int().min(0).max(Date.UTC(9999, 0)), z.string().regex(/^[\w-]*$/)]),
});

export type Told = z.infer<typeof told>;

export const cursorOf = (state: Told): string => Buffer.from(JSON.stringify(state)).toString('base64url');

export const feedCursor = z
  .string()
  .max(8000)
  .transform((text, context): Told => {
    try {
      return told.parse(JSON.parse(Buffer.from(text, 'base64url').toString()));
    } catch {
      context.addIssue('That is not a cursor from this feed.');
      return z.NEVER;
    }
  });
