import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Loaded } from '@/app/_kit/ui/loaded';
import { Lines, Rows } from '@/app/_kit/ui/rows';
import { localTime } from '@/app/_kit/ui/time';
import { REPORTED } from '@/app/(account)/_parts/report-words';
import type { LoggedAct } from '@/server/modules/account';

const DEEDS: Record<LoggedAct['kind'], string> = {
  claim: 'became a host by a link',
  'set-role': 'changed the role of',
  'reset-password': 'reset the password of',
  rename: 'renamed the player who is now',
  ban: 'banned',
  unban: 'lifted the ban on',
  'delete-account': 'deleted the account of',
  'grant-packs': 'gave packs to',
  award: 'gave prizes',
  'ban-card': 'banned a card',
  'unban-card': 'lifted the ban on a card',
  'change-site': 'changed the site',
  backup: 'downloaded a backup',
  admit: 'let in',
  'call-off': 'called off an event of',
  'undo-rating': 'took rating back from',
  uphold: 'upheld a report about',
  dismiss: 'dismissed a report about',
};

function sentence({ actor, kind, subject, detail: logged }: LoggedAct): string {
  const judged = kind === 'uphold' || kind === 'dismiss';
  const detail = (judged && Object.entries(REPORTED).find(([reason]) => reason === logged)?.[1]) || logged;
  return [actor ?? 'A command on the server', DEEDS[kind], subject, detail && `(${detail})`].filter(Boolean).join(' ');
}

export function StaffLog(): ReactNode {
  const log = useInfiniteQuery(
    trpc.moderation.log.infiniteQueryOptions({}, { getNextPageParam: (page) => page.nextCursor }),
  );
  return (
    <>
      <Loaded query={log}>
        {({ pages }) => (
          <Rows empty="Nothing has been done yet.">
            {pages
              .flatMap(({ acts }) => acts)
              .map((act) => (
                <li key={act.id}>
                  <Lines title={sentence(act)} detail={localTime(act.at)} />
                </li>
              ))}
          </Rows>
        )}
      </Loaded>
      {log.hasNextPage && (
        <Button className="mt-5" busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
          Older
        </Button>
      )}
    </>
  );
}
