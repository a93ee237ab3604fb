'use client';

import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { messageOf, trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input } from '@/app/_kit/ui/field';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Checkbox } from '@/app/_kit/ui/toggle';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { FormatField } from '@/app/(collection)/_parts/format-field';
import { SetField } from '@/app/(workshop)/_parts/set-field';
import type { FormatId } from '@/engine/collection';
import { TOURNAMENT_LIMITS, mayBeRated, type Plan, USUAL_PLAN } from '@/engine/tournaments';
import { Choice, DeckFields, SystemFields } from './plan-fields';

const CLOCKS = [
  { turnSeconds: 60, bankSeconds: 120 },
  { turnSeconds: 30, bankSeconds: 60 },
  { turnSeconds: 90, bankSeconds: 180 },
] as const;

const GRID = 'grid grid-cols-2 gap-4 sm:grid-cols-3';

export function TournamentForm({ withSet }: { withSet?: string }): ReactNode {
  const router = useRouter();
  const [plan, setPlan] = useState(USUAL_PLAN);
  const [setId, setSetId] = useState(withSet);
  const [chosenFormat, setFormat] = useState<FormatId>('open');
  const format = setId ? 'open' : chosenFormat;
  const ratable = mayBeRated(plan, format) && !setId;
  const [clock, setClock] = useState<(typeof CLOCKS)[number]>(CLOCKS[0]);
  const [options, setOptions] = useState({ listed: true, rated: false, bots: false, listsOpen: false, checkIn: false });
  const create = useMutation(
    trpc.event.create.mutationOptions({ onSuccess: ({ id }) => router.replace(`/events/${id}`) }),
  );
  const ready = useHydrated();

  const change = (part: Partial<Plan>): void => setPlan({ ...plan, ...part });
  const rated = options.rated && ratable;
  const mayAdmitBots = !rated && plan.decks === 'brought';
  const chosen = { ...options, rated, bots: options.bots && mayAdmitBots };
  const option = (name: keyof typeof options) => ({
    checked: chosen[name],
    onChange: (checked: boolean) => setOptions({ ...options, [name]: checked }),
  });

  function submit(form: FormData): void {
    const startsAt = form.get('startsAt') ? new Date(String(form.get('startsAt'))).toJSON() : null;
    create.mutate({ ...plan, ...chosen, name: String(form.get('name')), format, setId, clock, startsAt });
  }

  return (
    <form
      className="flex flex-col gap-5"
      onSubmit={(event) => {
        event.preventDefault();
        submit(new FormData(event.currentTarget));
      }}
    >
      <Panel className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <Field label="Name">
          <Input
            name="name"
            required
            maxLength={TOURNAMENT_LIMITS.nameLength}
            placeholder="Thursday club night"
            autoComplete="off"
          />
        </Field>
        <Field label="Starts at" hint="Leave it empty to start it yourself.">
          <Input name="startsAt" type="datetime-local" />
        </Field>
      </Panel>
      <Panel title="System">
        <div className={GRID}>
          <SystemFields plan={plan} change={change} />
          <Choice
            label="Clock in a game"
            value={clock}
            among={CLOCKS}
            say={({ turnSeconds }) => `${turnSeconds} s a turn`}
            onChange={setClock}
          />
        </div>
      </Panel>
      <Panel title="Decks">
        <div className={GRID}>
          <DeckFields plan={plan} change={change} />
          <SetField value={setId} onChange={setSetId} className="col-span-full" />
        </div>
        {plan.decks === 'brought' && !setId && (
          <div className="mt-3">
            <FormatField value={format} onChange={setFormat} />
          </div>
        )}
      </Panel>
      <Panel title="Options" className="flex flex-col gap-1">
        <Checkbox label="List it on the events page. Otherwise it is by link only" {...option('listed')} />
        <Checkbox label="Rated (Standard and Open only)" disabled={!ratable} {...option('rated')} />
        <Checkbox
          label="Admit bot accounts (unrated, with players’ own decks)"
          disabled={!mayAdmitBots}
          {...option('bots')}
        />
        <Checkbox label="Show decks and replays while it runs" {...option('listsOpen')} />
        <Checkbox label="Pair only those who are on the site at the start" {...option('checkIn')} />
      </Panel>
      {create.error && <Notice tone="danger">{messageOf(create.error)}</Notice>}
      <Button type="submit" variant="primary" size="lg" disabled={!ready} busy={create.isPending || create.isSuccess}>
        Create the event
      </Button>
    </form>
  );
}
