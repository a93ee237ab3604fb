import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { trpc } from '@/app/_kit/api/client';
import { useViewer } from '@/app/_kit/api/viewer';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import type { TournamentReport } from '@/server/modules/tournaments';
import { useProjectorKey } from './use-tournament';

/** A pass lasts some hours, and a projector may be left on for longer. */
const PASS_POLL_MS = 60_000;

export function useIsStaff(): boolean {
  return (useViewer()?.role ?? 'player') !== 'player';
}

/** The link to the tournament. For the staff it holds the pass that lets a newcomer sign up. Undefined until known. */
export function useInvitation({ id }: TournamentReport): string | undefined {
  const key = useProjectorKey();
  const enabled = useIsStaff() || key !== undefined;
  const { data: pass, isLoading } = useQuery(
    trpc.event.pass.queryOptions({ id, key }, { enabled, refetchInterval: PASS_POLL_MS }),
  );
  if (!useHydrated() || isLoading) return undefined;
  return `${location.origin}/events/${id}${pass ? `?invite=${pass}` : ''}`;
}

/** Whether only this computer can open the link. */
export function isLocal(link: string): boolean {
  return ['localhost', '127.0.0.1', '[::1]'].includes(new URL(link).hostname);
}

export const LOCAL_WARNING =
  'Phones cannot reach “localhost”. Open this page at the network address that the server printed when it started.';

export function QrCode({ link, className }: { link: string | undefined; className: string }): ReactNode {
  if (!link) return <div className={clsx('aspect-square rounded-xl bg-raised', className)} />;
  const { data, size } = encode(link, { border: 3 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={`QR code for ${link}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className={clsx('shrink-0 rounded-xl bg-white', className)}
    >
      <path d={path} />
    </svg>
  );
}
