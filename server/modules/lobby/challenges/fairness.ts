// The lobby's list is for people, and no person stakes a rating against a bot account or a guest.
import { botsAmong, refuseIfBot, refuseIfGuest } from '@/server/modules/account';
import type { Queries } from '@/server/platform/db';
import { Refusal } from '@/server/platform/refusal';
import type { ChallengeRow } from './list';

/** `ids` are the accounts that the challenge is known to be between: its sender's, and perhaps one more. */
export async function refuseUnfairToPeople(
  db: Queries,
  ids: string[],
  { listed, rated }: Partial<Pick<ChallengeRow, 'listed' | 'rated'>>,
): Promise<void> {
  if (listed) for (const id of ids) await refuseIfBot(db, id, 'make or accept a challenge in the lobby’s list');
  if (rated) for (const id of ids) await refuseIfGuest(db, id, 'play a rated game');
  if (rated && (await botsAmong(db, ids)) === 1)
    throw new Refusal(
      'BAD_REQUEST',
      'rated-with-bot',
      'A bot account plays rated games only against another, by name.',
    );
}
