'use client';

import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Inputs, queryClient, trpc } from '@/app/_kit/api/client';
import { Field, Select } from '@/app/_kit/ui/field';
import { Segmented } from '@/app/_kit/ui/segmented';
import { toastError } from '@/app/_kit/ui/toast';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { Setting } from '@/app/(account)/_parts/setting';

type Wish = Inputs['calls']['setWish'];

const UNASKED: Wish = { from: 'nobody', opens: 9, closes: 22, timeZone: 'UTC' };
const CALLERS = [
  { value: 'nobody', label: 'Nobody' },
  { value: 'friends', label: 'Friends' },
  { value: 'anyone', label: 'Anyone' },
] as const;
const ENDS = [
  { end: 'opens', label: 'From' },
  { end: 'closes', label: 'Until' },
] as const;
const HOURS = Array.from({ length: 24 }, (_, hour) => `${String(hour).padStart(2, '0')}:00`);

export function CallSetting(): ReactNode {
  const { data: stored } = useQuery(trpc.calls.wish.queryOptions());
  const save = useMutation(
    trpc.calls.setWish.mutationOptions({
      scope: { id: 'wish' },
      onError: toastError,
      onSettled: () => queryClient.invalidateQueries(trpc.calls.pathFilter()),
    }),
  );
  const wish = save.isPending ? save.variables : (stored ?? UNASKED);
  const change = (part: Partial<Wish>): void =>
    save.mutate({ ...wish, ...part, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  return (
    <Setting about="A call to the table: hear that someone is waiting for a game, at most once an hour.">
      <fieldset disabled={!useHydrated()} className="flex flex-col gap-2">
        <Segmented label="Who may call you" value={wish.from} onChange={(from) => change({ from })} options={CALLERS} />
        {wish.from !== 'nobody' && (
          <div className="grid grid-cols-2 gap-2">
            {ENDS.map(({ end, label }) => (
              <Field key={end} label={label}>
                <Select value={wish[end]} onChange={(event) => change({ [end]: Number(event.target.value) })}>
                  {HOURS.map((text, hour) => (
                    <option key={text} value={hour}>
                      {text}
                    </option>
                  ))}
                </Select>
              </Field>
            ))}
            <p className="col-span-full text-xs text-faint">
              {wish.opens === wish.closes ? 'All day.' : `By the time in ${wish.timeZone.replaceAll('_', ' ')}.`}
            </p>
          </div>
        )}
      </fieldset>
    </Setting>
  );
}
