import { and } from 'drizzle-orm';
import type { Follower } from '@/server/api/follows';
import { onAccountChange } from '@/server/modules/account';
import { involving } from './change';
import { friendships } from './tables';

/** The list changes as friends come, go and play. A page follows it anew when the friends themselves change. */
export async function followFriends({ services, viewer, askAgain }: Follower): Promise<(() => void)[]> {
  const { db, hints, presence } = services;
  const ties = viewer
    ? await db
        .select()
        .from(friendships)
        .where(and(involving(viewer.id), friendships.accepted))
    : [];
  return ties
    .map(({ fromId, toId }) => (fromId === viewer?.id ? toId : fromId))
    .flatMap((id) => [
      presence.watch(id, askAgain),
      onAccountChange(hints, id, (stale) => stale === 'queue.status' && askAgain()),
    ]);
}
