import { History, LogIn, LogOut, UserRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Menu } from '@/app/_kit/ui/menu';
import { toastError } from '@/app/_kit/ui/toast';
import { leaveBy } from '@/app/(account)/_parts/session';
import { QueuePill } from '@/app/(lobby)/_parts/queue-pill';
import { Inbox } from './inbox';

/** `next` is the query that brings a guest back to this page. */
export function GuestBar({ name, next }: { name: string; next: string }): ReactNode {
  const [leaving, setLeaving] = useState(false);
  return (
    <>
      <QueuePill />
      <Inbox />
      <Menu
        trigger={
          <Button variant="ghost" aria-label={`Account: ${name}`} className="px-2!">
            <UserRound aria-hidden />
            <span className="max-w-40 truncate max-xl:hidden">{name}</span>
          </Button>
        }
        items={[
          { label: 'Your games', icon: <History aria-hidden />, href: '/history' },
          { label: 'Sign in', icon: <LogIn aria-hidden />, href: `/sign-in${next}` },
          { label: 'Leave', icon: <LogOut aria-hidden />, onSelect: () => setLeaving(true) },
        ]}
      />
      <ButtonLink href={`/sign-up${next}`} variant="primary" size="sm">
        Sign up
      </ButtonLink>
      <Confirm
        open={leaving}
        onOpenChange={setLeaving}
        title={`Stop being ${name}?`}
        description="A guest cannot sign in again, so this one is deleted, and a game in progress is conceded."
        confirmLabel="Leave"
        danger
        onConfirm={() => void leaveBy(() => api.account.delete.mutate({})).catch(toastError)}
      />
    </>
  );
}
