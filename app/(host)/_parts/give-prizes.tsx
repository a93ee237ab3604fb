'use client';

import { Gift } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { toast } from '@/app/_kit/ui/toast';
import { counted } from '@/engine/text';

/** For the host, on the page of a finished event. */
export function GivePrizes({ eventId }: { eventId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  async function give(field: (name: string) => string): Promise<void> {
    const packs = field('packs')
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(Number);
    const paid = await api.host.awardPrizes.mutate({ eventId, packs });
    setOpen(false);
    toast(`${counted(paid, 'player')} had a prize.`, 'good');
  }
  return (
    <Dialog
      open={open}
      onOpenChange={setOpen}
      title="Give prizes"
      description="An event has its prizes once, and its results are then final. A guest opens theirs on signing up."
      trigger={
        <Button>
          <Gift aria-hidden /> Give prizes
        </Button>
      }
    >
      <Form action="Give them" onSubmit={give}>
        <Field label="Packs for each place, from the first" hint="Numbers, with commas between them.">
          <Input name="packs" defaultValue="5, 3, 1" autoComplete="off" />
        </Field>
      </Form>
    </Dialog>
  );
}
