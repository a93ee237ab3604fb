import type { Transaction } from '../../platform/db';
import { notify } from '../inbox';

interface About {
  eventId: string;
  name: string;
}

declare module '../inbox/kinds' {
  interface NoticeKinds {
    /** The organiser has entered the player, or dropped them. */
    'event-added': About;
    'event-dropped': About;
    'event-begun': About;
    /** The player's match is ready, and they are in another game. */
    'event-waiting': About;
    /** The player was not there, and is paired no more until they come back. */
    'event-missed': About;
    'event-finished': About;
    'event-cancelled': About;
  }
}

type Kind = Extract<Parameters<typeof notify>[2], About>['kind'];

export async function tell(
  tx: Transaction,
  { id, name }: { id: string; name: string },
  entries: readonly { accountId: string }[],
  kind: Kind,
): Promise<void> {
  const accountIds = entries.map(({ accountId }) => accountId);
  if (accountIds.length > 0) await notify(tx, accountIds, { kind, eventId: id, name });
}
