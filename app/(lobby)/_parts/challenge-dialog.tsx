'use client';

import { type ReactNode, useState } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { Field, Input } from '@/app/_kit/ui/field';
import { Segmented } from '@/app/_kit/ui/segmented';
import { Notice } from '@/app/_kit/ui/states';
import { Checkbox } from '@/app/_kit/ui/toggle';
import { DeckField, useDeckChoice } from '@/app/(collection)/_parts/deck-choice';
import { FormatField } from '@/app/(collection)/_parts/format-field';
import { SetChoice } from '@/app/(workshop)/_parts/set-choice';
import { SetField, useSet } from '@/app/(workshop)/_parts/set-field';
import type { CardId } from '@/engine';
import { type FormatId, isRatedFormat } from '@/engine/collection';
import { ClockField, USUAL_LIMIT } from './clock-field';
import { useSendChallenge } from './use-send-challenge';

const AUDIENCES = [
  { value: 'link', label: 'By link' },
  { value: 'name', label: 'By name' },
  { value: 'lobby', label: 'In the lobby' },
] as const;

interface ChallengeDefaults {
  to?: string;
  /** Whether `to` is a bot account. */
  toBot?: boolean;
  /** The id of a player's set. */
  withSet?: string;
}

function ChallengeForm({ to, toBot, withSet }: ChallengeDefaults): ReactNode {
  const fromBot = useViewer()?.bot ?? false;
  const [audience, setAudience] = useState<(typeof AUDIENCES)[number]['value']>(to ? 'name' : 'link');
  const [name, setName] = useState(to ?? '');
  const [limit, setLimit] = useState(USUAL_LIMIT);
  const [setId, setSetId] = useState(withSet);
  const [made, setMade] = useState<CardId[]>([]);
  const set = useSet(setId);
  const [chosenFormat, setFormat] = useState<FormatId>('standard');
  const format = setId ? 'open' : chosenFormat;
  const choice = useDeckChoice(format);
  const [wantsRated, setWantsRated] = useState(false);
  const { send, busy, error } = useSendChallenge();
  const clock = limit.days ? { days: limit.days } : limit.clock;
  const offersRating = !setId && (!toBot || fromBot);
  const mayBeRated = offersRating && clock !== null && isRatedFormat(format);
  const rated = wantsRated && mayBeRated;

  return (
    <form
      className="flex flex-col gap-4 wrap-anywhere"
      onSubmit={(event) => {
        event.preventDefault();
        if (!choice.deckId) return;
        const reach = audience === 'name' ? { to: name } : { listed: audience === 'lobby' };
        send({ ...reach, deckId: choice.deckId, clock, format, rated, setId, made });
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
      <SetField
        value={setId}
        onChange={(id) => {
          setSetId(id);
          setMade([]);
        }}
      />
      {!setId && <FormatField value={format} onChange={setFormat} />}
      <DeckField choice={choice} />
      {set && <SetChoice set={set} choice={choice} made={made} onChange={setMade} />}
      {offersRating && (
        <Checkbox
          label={mayBeRated ? 'Rated' : 'Rated (timed, in Standard or Open)'}
          checked={rated}
          disabled={!mayBeRated}
          onChange={setWantsRated}
        />
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      <Button type="submit" variant="primary" disabled={!choice.deckId} busy={busy}>
        Create challenge
      </Button>
    </form>
  );
}

/** With `to`, it challenges that player. */
export function ChallengeDialog({ trigger, ...defaults }: ChallengeDefaults & { trigger: ReactNode }): ReactNode {
  const { to, toBot } = defaults;
  return (
    <Dialog
      title={to ? `Challenge ${to}` : 'Challenge a friend'}
      description={
        toBot
          ? 'A program plays this account, so the game earns no rewards.'
          : 'Play now, or by days. Only Standard earns rewards.'
      }
      trigger={trigger}
    >
      <ChallengeForm {...defaults} />
    </Dialog>
  );
}
