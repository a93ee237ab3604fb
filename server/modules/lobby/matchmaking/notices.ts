import type { UnfitDeck } from '@/server/modules/collection';
import type { QueueMode } from '@/server/modules/game';
import '@/server/modules/account';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** A ticket was dropped, because its deck can no longer be played. */
    'queue-deck-unfit': { mode: QueueMode; deck: UnfitDeck };
    /** A ticket was dropped, because its owner had not been heard from. */
    'queue-lapsed': object;
  }
}
