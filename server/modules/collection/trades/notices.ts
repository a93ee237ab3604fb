import '@/server/modules/account';
import type { trades } from './tables';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** An offer has closed. The notice is from the other player, and `mine` says whether the reader made the offer. */
    'trade-closed': { ending: Exclude<(typeof trades.$inferSelect)['status'], 'open'>; mine: boolean };
  }
}
