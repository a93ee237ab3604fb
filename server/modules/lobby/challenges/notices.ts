import type { UnfitDeck } from '@/server/modules/collection';
import '@/server/modules/account';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** To the challenger, from whoever it was sent to. */
    'challenge-unplayed': { ending: 'declined' | 'expired'; rematch: boolean };
    /** To the player who was challenged and never answered. */
    'challenge-missed': { rematch: boolean };
    /** The reader's challenge was closed, because its deck can no longer be played. */
    'challenge-deck-unfit': { deck: UnfitDeck };
    /** Someone came to accept while the challenger was away or playing. */
    'challenge-awaited': { challengeId: string };
    /** A program accepted while the challenger was away, and the game began. */
    'challenge-accepted': { gameId: string };
    /** The reader's challenge by days was accepted. */
    'challenge-begun': { gameId: string };
  }
}
