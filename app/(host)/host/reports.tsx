import { useMutation, useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { queryClient, trpc } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Loaded } from '@/app/_kit/ui/loaded';
import { LocalTime } from '@/app/_kit/ui/local-time';
import { Empty } from '@/app/_kit/ui/states';
import { toastError } from '@/app/_kit/ui/toast';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { REPORTED } from '@/app/(account)/_parts/report-words';
import { madeCardPath } from '@/app/(workshop)/_parts/paths';
import type { Reason, WaitingReport } from '@/server/modules/host';
import { MemberMenu } from './member-menu';

/** What upholding does, beside telling both players. */
const REMEDIES: Record<Reason, string> = {
  name: 'They are warned. Rename them first, under Manage, if you have not.',
  'deck-name': 'The deck is renamed, in their history too, and they are warned.',
  'published-deck': 'The deck is withdrawn, and its author is warned.',
  'event-name': 'The event is renamed, and its organiser is warned.',
  card: 'The card leaves the gallery and its sets, its link stops working, and its author is warned.',
  stalling: 'They are warned. To ban them as well, use Manage.',
  program: 'They are warned. To ban them as well, use Manage.',
  boosting: 'The winner of this game loses all the rating and season points that they ever won from its loser.',
};

function evidenceOf({ reason, aboutId }: WaitingReport): { href: string; label: string } | null {
  if (!aboutId || reason === 'published-deck') return null;
  if (reason === 'card') return { href: madeCardPath(aboutId), label: 'The card' };
  return reason === 'event-name'
    ? { href: `/events/${aboutId}`, label: 'The event' }
    : { href: `/replay/${aboutId}`, label: 'The game' };
}

function Report({ report, isHost }: { report: WaitingReport; isHost: boolean }): ReactNode {
  const { id, reason, subject, subjectGone, reporter, words, note, at } = report;
  const judge = useMutation(
    trpc.moderation.judge.mutationOptions({
      onError: toastError,
      onSettled: () => queryClient.invalidateQueries(trpc.moderation.pathFilter()),
    }),
  );
  const evidence = evidenceOf(report);
  return (
    <li className="flex flex-col gap-2 rounded-lg border border-line p-3 text-sm wrap-anywhere">
      <h2 className="text-base">
        {subjectGone ? subject : <PlayerName name={subject} />}: {REPORTED[reason]}
      </h2>
      {words && <p className="font-serif text-lg text-parchment">“{words}”</p>}
      {note && <p className="border-l-2 border-line-strong pl-3 text-muted">{note}</p>}
      <p className="text-xs text-faint">
        From {reporter}, <LocalTime at={at} />
      </p>
      <div className="flex flex-wrap gap-2">
        {evidence && (
          <ButtonLink size="sm" href={evidence.href}>
            {evidence.label}
          </ButtonLink>
        )}
        {!subjectGone && <MemberMenu name={subject} isHost={isHost} />}
        <Button
          size="sm"
          variant="ghost"
          className="ml-auto"
          disabled={judge.isPending}
          onClick={() => judge.mutate({ id, upheld: false })}
        >
          Dismiss
        </Button>
        <Confirm
          title="Uphold this report?"
          description={REMEDIES[reason]}
          confirmLabel="Uphold"
          onConfirm={() => judge.mutate({ id, upheld: true })}
          trigger={
            <Button size="sm" variant="primary" busy={judge.isPending}>
              Uphold
            </Button>
          }
        />
      </div>
    </li>
  );
}

export function Reports({ isHost }: { isHost: boolean }): ReactNode {
  const queue = useQuery(trpc.moderation.queue.queryOptions());
  return (
    <Loaded query={queue}>
      {(reports) =>
        reports.length === 0 ? (
          <Empty title="All is quiet" icon={<ShieldCheck />}>
            Players’ reports arrive here, and in your inbox.
          </Empty>
        ) : (
          <ul className="flex flex-col gap-3">
            {reports.map((report) => (
              <Report key={report.id} report={report} isHost={isHost} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
