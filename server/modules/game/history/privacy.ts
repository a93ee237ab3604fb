import { playerNamed } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';

/** The account whose games a reader asks for: the named player's, if the reader may see them, or else their own. */
export async function readableAccount(
  db: Queries,
  readerId: string | undefined,
  name: string | undefined,
): Promise<string> {
  if (name === undefined) {
    if (readerId === undefined) throw new Refusal('UNAUTHORIZED', 'signed-out', 'Sign in first.');
    return readerId;
  }
  const player = await playerNamed(db, name);
  if (player.privateHistory && player.id !== readerId)
    throw new Refusal('FORBIDDEN', 'history-private', `${player.name}'s games are private.`, { name: player.name });
  return player.id;
}
