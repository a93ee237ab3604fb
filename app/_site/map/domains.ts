// The site's domains, lowest first. Each imports only `_kit`, and the `_parts` of those before it.
import type { Domain, InboxNotice, NoticeWords, Words } from '@/app/_kit/shell/domain';
import { account } from '@/app/(account)';
import { collection } from '@/app/(collection)';
import { community } from '@/app/(community)';
import { game } from '@/app/(game)';
import { host } from '@/app/(host)';
import { lobby } from '@/app/(lobby)';
import { solo } from '@/app/(solo)';
import { tournaments } from '@/app/(tournaments)';
import { workshop } from '@/app/(workshop)';

export const DOMAINS: readonly Domain[] = [
  account,
  game,
  collection,
  workshop,
  lobby,
  solo,
  tournaments,
  community,
  host,
];

const WORDS: NoticeWords = {
  ...account.notices,
  ...game.notices,
  ...collection.notices,
  ...workshop.notices,
  ...lobby.notices,
  ...solo.notices,
  ...tournaments.notices,
  ...community.notices,
  ...host.notices,
};

export function wordsFor(notice: InboxNotice): Words {
  // The cast is needed because indexing loses the link between a kind and its function. A newer server may also send
  // kinds that this page does not know.
  const words = WORDS[notice.kind] as ((notice: InboxNotice) => Words) | undefined;
  return words?.(notice) ?? { text: 'You have news. Reload the page to read it.', href: '/' };
}
