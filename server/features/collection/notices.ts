import '../inbox';

declare module '../inbox/kinds' {
  interface NoticeKinds {
    /** The site's operator has given the player packs. */
    'packs-granted': { packs: number };
  }
}
