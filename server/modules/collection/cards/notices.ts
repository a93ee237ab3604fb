import '@/server/modules/account';

declare module '@/server/modules/account/inbox/kinds' {
  interface NoticeKinds {
    /** The site's operator has given the player packs. */
    'packs-granted': { packs: number };
  }
}
