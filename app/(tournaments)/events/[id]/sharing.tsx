'use client';

import { useQuery } from '@tanstack/react-query';
import { Presentation, QrCode as QrIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { useSite } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Notice } from '@/app/_kit/ui/states';
import type { TournamentReport } from '@/server/modules/tournaments';
import { isLocal, LOCAL_WARNING, QrCode, useInvitation } from '../../_parts/invitation';

function Invitation({ tournament }: { tournament: TournamentReport }): ReactNode {
  const link = useInvitation(tournament);
  const { needsInvite } = useSite();
  return (
    <div className="flex flex-col items-center gap-4">
      <QrCode link={link} className="w-64" />
      {link && isLocal(link) && <Notice tone="danger">{LOCAL_WARNING}</Notice>}
      <p translate="no" className="text-center font-mono text-xs wrap-anywhere text-muted select-all">
        {link}
      </p>
      {link && needsInvite && tournament.takesEntries && (
        <Notice>
          {new URL(link).searchParams.has('invite')
            ? 'For the next 6 to 12 hours this link also lets newcomers sign up. The staff’s log names each one.'
            : 'Newcomers also need this site’s invite code. A host or a moderator can share a link that needs none.'}
        </Notice>
      )}
      <CopyButton text={link ?? ''} disabled={!link}>
        Copy the link
      </CopyButton>
    </div>
  );
}

export function Sharing({ tournament }: { tournament: TournamentReport }): ReactNode {
  const { data: key } = useQuery(
    trpc.event.projectorKey.queryOptions({ id: tournament.id }, { enabled: tournament.organising }),
  );
  const trigger = (
    <Button>
      <QrIcon aria-hidden /> Share
    </Button>
  );
  return (
    <>
      <Dialog trigger={trigger} title="Share this event">
        <Invitation tournament={tournament} />
      </Dialog>
      <ButtonLink
        href={`/events/${tournament.id}/projector${key ? `?key=${key}` : ''}`}
        target="_blank"
        className={tournament.organising ? undefined : 'max-sm:hidden'}
      >
        <Presentation aria-hidden /> Projector
      </ButtonLink>
    </>
  );
}
