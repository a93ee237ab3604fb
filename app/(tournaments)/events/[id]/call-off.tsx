import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { useAct } from '../../_parts/use-act';

/** For the organiser, and for the site's staff. */
export function CallOff({ id }: { id: string }): ReactNode {
  const { act } = useAct(id);
  return (
    <Confirm
      trigger={
        <Button variant="ghost" size="sm">
          <X aria-hidden /> Call it off
        </Button>
      }
      title="Call the event off?"
      description="It will have no standings and no trophies. This cannot be undone."
      confirmLabel="Call it off"
      danger
      onConfirm={() => act(() => api.event.cancel.mutate({ id }))}
    />
  );
}
