import { z } from 'zod';
import { signedInProcedure } from '@/server/api/procedures';
import { router } from '@/server/api/trpc';
import { feedCursor, MOST_WAIT_SECONDS, nextInFeed } from '../feed';

const next = z.strictObject({
  cursor: feedCursor.nullish().describe('From the last answer. Without one, the feed begins with all that is open.'),
  waitSeconds: z.int().min(0).max(MOST_WAIT_SECONDS).default(MOST_WAIT_SECONDS),
});

export const feedRouter = router({
  next: signedInProcedure
    .input(next.prefault({}))
    .query(({ ctx: { services, viewer }, input, signal }) =>
      services.limits.asFeed(viewer.id, () => nextInFeed(services, viewer, input, signal)),
    ),
});
