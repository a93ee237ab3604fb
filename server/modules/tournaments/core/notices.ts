import type { MatchResult } from '@/engine/tournaments';
import { notify } from '@/server/modules/account';
import type { Transaction } from '@/server/platform/db';

interface About {
  eventId: string;
  name: string;
}

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** An invitation, which comes from the organiser. */
    'event-added': About;
    'event-dropped': About;
    'event-undropped': About;
    /** The organiser has decided the player's match, by setting its result or by dropping their opponent. */
    'event-ruled': About & { result: MatchResult; why: 'set' | 'dropped' };
    /** After the end, the player has moved onto, along or off the podium. */
    'event-placed': About & { place: number | null };
    /** A moderator has removed a card that was in the player's deck. */
    'event-deck-changed': About;
    'event-begun': About;
    /** It has begun with a draft, or with sealed packs. */
    'event-dealt': About;
    /** It has been ended or called off during the player's game. */
    'event-cut-short': About;
    /** The player's match is ready, and they are in another game. */
    'event-waiting': About;
    /** The player was not there, and is paired no more until they come back. */
    'event-missed': About;
    'event-finished': About;
    'event-cancelled': About;
  }
}

/** The kinds that say no more than which tournament they are about. */
type PlainNoticeKind = Exclude<Extract<Parameters<typeof notify>[2], About>['kind'], 'event-ruled' | 'event-placed'>;

export async function tell(
  tx: Transaction,
  { id, name }: { id: string; name: string },
  entries: readonly { accountId: string }[],
  kind: PlainNoticeKind,
): Promise<void> {
  const accountIds = entries.map(({ accountId }) => accountId);
  if (accountIds.length > 0) await notify(tx, accountIds, { kind, eventId: id, name });
}
