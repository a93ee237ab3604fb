'use client';

import { ChevronDown, KeyRound, LogOut, Settings, UserRound } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { messageOf } from '@/app/_kit/api/client';
import { usePlayer, useViewer } from '@/app/_kit/api/viewer';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Menu } from '@/app/_kit/ui/menu';
import { toast } from '@/app/_kit/ui/toast';
import { profilePath } from '@/app/(account)/_parts/profile-path';
import { signOut } from '@/app/(account)/_parts/session';
import { QueuePill } from '@/app/(lobby)/_parts/queue-pill';
import { GuestBar } from './guest-bar';
import { Inbox } from './inbox';

function trySignOut(): void {
  signOut().catch((error: unknown) => toast(`Could not sign you out. ${messageOf(error)}`, 'danger'));
}

export function AccountBar(): ReactNode {
  const viewer = useViewer();
  const path = usePathname();
  const player = usePlayer();
  const next = /^\/(sign-|recover|$)/.test(path) ? '' : `?next=${encodeURIComponent(path)}`;
  if (player?.guest) return <GuestBar name={player.name} next={next} />;
  if (!viewer) {
    return (
      <>
        <ButtonLink href={`/sign-in${next}`} variant="ghost" size="sm">
          Sign in
        </ButtonLink>
        <ButtonLink href={`/sign-up${next}`} variant="primary" size="sm">
          Sign up
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <QueuePill />
      <Inbox />
      <Menu
        trigger={
          <Button variant="ghost" aria-label={`Account: ${viewer.name}`} className="px-2!">
            <UserRound aria-hidden className="text-gold" />
            <span className="max-w-32 truncate max-sm:hidden md:max-xl:hidden">{viewer.name}</span>
            <ChevronDown aria-hidden className="max-sm:hidden" />
          </Button>
        }
        items={[
          { label: 'Profile', icon: <UserRound aria-hidden />, href: profilePath(viewer.name) },
          { label: 'Settings', icon: <Settings aria-hidden />, href: '/settings' },
          ...(viewer.role === 'player'
            ? []
            : [{ label: 'Host’s page', icon: <KeyRound aria-hidden />, href: '/host' }]),
          'separator',
          { label: 'Sign out', icon: <LogOut aria-hidden />, onSelect: trySignOut },
        ]}
      />
    </>
  );
}
