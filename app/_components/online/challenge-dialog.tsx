'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { messageOf, trpc } from '@/app/_api/client';
import type { FormatId } from '@/engine/collection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input, Select } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { Notice } from '../ui/states';
import { DeckField, useDeckChoice } from './deck-choice';
import { FormatField } from './format-field';
import { describeClock } from './time';

const CLOCKS = [
  { turnSeconds: 60, bankSeconds: 120 },
  { turnSeconds: 20, bankSeconds: 40 },
  { turnSeconds: 180, bankSeconds: 600 },
  null,
];

const AUDIENCES = [
  { value: 'link', label: 'By link' },
  { value: 'name', label: 'By name' },
  { value: 'lobby', label: 'In the lobby' },
] as const;

function ChallengeForm({ to }: { to?: string }): ReactNode {
  const router = useRouter();
  const [audience, setAudience] = useState<(typeof AUDIENCES)[number]['value']>(to ? 'name' : 'link');
  const [name, setName] = useState(to ?? '');
  const [clock, setClock] = useState(0);
  const [format, setFormat] = useState<FormatId>('standard');
  const choice = useDeckChoice(format);
  const create = useMutation(
    trpc.challenge.create.mutationOptions({ onSuccess: ({ id }) => router.push(`/challenge/${id}`) }),
  );

  return (
    <form
      className="flex flex-col gap-4 wrap-anywhere"
      onSubmit={(event) => {
        event.preventDefault();
        if (!choice.deckId) return;
        const reach = audience === 'name' ? { to: name } : { listed: audience === 'lobby' };
        create.mutate({ ...reach, deckId: choice.deckId, clock: CLOCKS[clock], format });
      }}
    >
      {!to && (
        <Segmented
          label="Who may accept"
          value={audience}
          onChange={setAudience}
          options={AUDIENCES}
          className="max-sm:*:px-1"
        />
      )}
      {!to && audience === 'name' && (
        <Field label="Their name">
          <Input required autoCapitalize="none" value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
      )}
      <Field label="Clock">
        <Select value={clock} onChange={(event) => setClock(Number(event.target.value))}>
          {CLOCKS.map((option, index) => (
            <option key={index} value={index}>
              {describeClock(option)}
            </option>
          ))}
        </Select>
      </Field>
      <FormatField value={format} onChange={setFormat} />
      <DeckField choice={choice} />
      {create.error && <Notice tone="danger">{messageOf(create.error)}</Notice>}
      <Button type="submit" variant="primary" disabled={!choice.deckId} busy={create.isPending || create.isSuccess}>
        Create challenge
      </Button>
    </form>
  );
}

/** With `to`, it challenges that player. */
export function ChallengeDialog({ to, trigger }: { to?: string; trigger: ReactNode }): ReactNode {
  return (
    <Dialog
      title={to ? `Challenge ${to}` : 'Challenge a friend'}
      description="Challenges are unrated. Only Standard earns rewards."
      trigger={trigger}
    >
      <ChallengeForm to={to} />
    </Dialog>
  );
}
