'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import { Flag } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Inputs, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Select, Textarea } from '@/app/_kit/ui/field';
import { Form } from '@/app/_kit/ui/form';
import { localTime } from '@/app/_kit/ui/time';
import { toast } from '@/app/_kit/ui/toast';

type ReportInput = Inputs['moderation']['report'];

const OF_PLAYER = {
  name: 'Their name is offensive',
  'deck-name': 'Their deck’s name is offensive',
  stalling: 'They stalled a game',
  boosting: 'A game was thrown, to feed a rating',
  program: 'A program played their rated game',
};

interface ReportProps {
  title: string;
  /** Null while something is still to be chosen. */
  complaint: ReportInput | null;
  children?: ReactNode;
}

export function ReportDialog({ title, complaint, children }: ReportProps): ReactNode {
  const [open, setOpen] = useState(false);
  const report = useMutation(trpc.moderation.report.mutationOptions());
  async function send(field: (name: string) => string): Promise<void> {
    if (!complaint) throw new Error('This needs a game, and you can see none of theirs.');
    const { heard } = await report.mutateAsync({ ...complaint, note: field('note') });
    setOpen(false);
    // If nobody can judge the report, the server sends a notice instead.
    if (heard) toast('Thank you. You will hear what the moderators decide.', 'good');
  }
  return (
    <Dialog
      title={title}
      description="Only the moderators see who sent a report."
      open={open}
      onOpenChange={setOpen}
      trigger={
        <Button variant="ghost">
          <Flag aria-hidden /> Report
        </Button>
      }
    >
      <Form action="Send the report" onSubmit={send}>
        {children}
        <Field label="Anything to add?">
          <Textarea name="note" rows={3} maxLength={500} />
        </Field>
      </Form>
    </Dialog>
  );
}

/** Without `gameId`, the reporter picks one of the player's latest games. */
export function ReportPlayer({ name, gameId: given }: { name: string; gameId?: string }): ReactNode {
  const [reason, setReason] = useState<keyof typeof OF_PLAYER>(given ? 'stalling' : 'name');
  const [picked, setPicked] = useState<string>();
  const picks = !given && reason !== 'name';
  const games = useQuery(trpc.history.list.queryOptions({ player: name }, { enabled: picks })).data?.games;
  const gameId = given ?? picked ?? games?.[0]?.id;
  return (
    <ReportDialog
      title={`Report ${name}`}
      complaint={reason === 'name' ? { reason, name } : gameId ? { reason, name, gameId } : null}
    >
      <Field label="What is wrong?">
        {/* The cast is safe, because the options are the keys of `OF_PLAYER`. */}
        <Select value={reason} onChange={(event) => setReason(event.target.value as typeof reason)}>
          {Object.entries(OF_PLAYER).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      {picks && (
        <Field label="In which game?">
          <Select value={gameId} onChange={(event) => setPicked(event.target.value)}>
            {games?.map(({ id, opponent, deck, endedAt }) => (
              <option key={id} value={id}>
                {deck.name} against {opponent.name}, {localTime(endedAt)}
              </option>
            ))}
          </Select>
        </Field>
      )}
    </ReportDialog>
  );
}
