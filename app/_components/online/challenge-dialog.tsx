'use client';

import { type ReactNode, useState } from 'react';
import { type FormatId, isRatedFormat } from '@/engine/collection';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input } from '../ui/field';
import { Segmented } from '../ui/segmented';
import { Notice } from '../ui/states';
import { Checkbox } from '../ui/toggle';
import { ClockField, USUAL_LIMIT } from './clock-field';
import { DeckField, useDeckChoice } from './deck-choice';
import { FormatField } from './format-field';
import { useSendChallenge } from './use-send-challenge';

const AUDIENCES = [
  { value: 'link', label: 'By link' },
  { value: 'name', label: 'By name' },
  { value: 'lobby', label: 'In the lobby' },
] as const;

function ChallengeForm({ to }: { to?: string }): ReactNode {
  const [audience, setAudience] = useState<(typeof AUDIENCES)[number]['value']>(to ? 'name' : 'link');
  const [name, setName] = useState(to ?? '');
  const [limit, setLimit] = useState(USUAL_LIMIT);
  const [format, setFormat] = useState<FormatId>('standard');
  const choice = useDeckChoice(format);
  const [wantsRated, setWantsRated] = useState(false);
  const { send, busy, error } = useSendChallenge();
  const clock = limit.days ? { days: limit.days } : limit.clock;
  const mayBeRated = clock !== null && isRatedFormat(format);
  const rated = wantsRated && mayBeRated;

  return (
    <form
      className="flex flex-col gap-4 wrap-anywhere"
      onSubmit={(event) => {
        event.preventDefault();
        if (!choice.deckId) return;
        const reach = audience === 'name' ? { to: name } : { listed: audience === 'lobby' };
        send({ ...reach, deckId: choice.deckId, clock, format, rated });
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
      <ClockField value={limit} onChange={setLimit} />
      <FormatField value={format} onChange={setFormat} />
      <DeckField choice={choice} />
      <Checkbox
        label={mayBeRated ? 'Rated' : 'Rated (timed, in Standard or Open)'}
        checked={rated}
        disabled={!mayBeRated}
        onChange={setWantsRated}
      />
      {error && <Notice tone="danger">{error}</Notice>}
      <Button type="submit" variant="primary" disabled={!choice.deckId} busy={busy}>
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
      description="Play now, or by days. Only Standard earns rewards."
      trigger={trigger}
    >
      <ChallengeForm to={to} />
    </Dialog>
  );
}
