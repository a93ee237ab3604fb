import type { Outputs } from '../api/client';

export type InboxNotice = Outputs['inbox']['list'][number];
export type NoticeOf<Kind> = Extract<InboxNotice, { kind: Kind }>;

export interface Words {
  text: string;
  /** Where the player can see it, or act on it. */
  href: string;
  /** No toast: the player is told in some other way. */
  quiet?: boolean;
  /** Its toast does not wait for a game to end. */
  urgent?: boolean;
  /** A clock is running at `href`, so a player who is in no game is taken there. */
  leads?: boolean;
}

export type NoticeWords = { [Kind in InboxNotice['kind']]: (notice: NoticeOf<Kind>) => Words };

export interface PageLink {
  /** The entry of the top bar that it is under. */
  place: 'Play' | 'Solo' | 'Events' | 'Cards' | 'Community';
  href: string;
  /** Without one, the address belongs to the place but is not listed. */
  label?: string;
}

/** What a domain's `index.ts` declares to the site. `app/_site/map/domains.ts` lists them. */
export interface Domain {
  pages: PageLink[];
  /** The wording of each kind of notice that the domain sends. A kind that no domain covers is a compile error. */
  notices: Partial<NoticeWords>;
}
