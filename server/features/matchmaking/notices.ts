import type { UnfitDeck } from '../decks';
import type { QueueMode } from '../games';
import '../inbox';

declare module '../inbox/kinds' {
  interface NoticeKinds {
    /** A ticket was dropped, because its deck can no longer be played. */
    'queue-deck-unfit': { mode: QueueMode; deck: UnfitDeck };
    /** A ticket was dropped, because its owner had not been heard from. */
    'queue-lapsed': object;
  }
}
