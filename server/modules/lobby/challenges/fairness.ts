// The lobby's list is for members, and no person stakes a rating against a bot account or a guest.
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
  for (const id of ids) {
    if (listed) await refuseIfBot(db, id, 'make or accept a challenge in the lobby’s list');
    // A blocked or banned player could otherwise come back as a guest, and take their victim's challenges.
    if (listed || rated)
      await refuseIfGuest(db, id, listed ? 'make or accept a challenge in the lobby’s list' : 'play a rated game');
  }
  if (rated && (await botsAmong(db, ids)) === 1)
    throw new Refusal(
      'BAD_REQUEST',
      'rated-with-bot',
      'A bot account plays rated games only against another, by name.',
    );
}
