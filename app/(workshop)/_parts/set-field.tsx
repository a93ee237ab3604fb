import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Field, Select } from '@/app/_kit/ui/field';
import type { MadeSet } from '@/engine/made';

export function useSet(id: string | undefined): MadeSet | undefined {
  return useQuery(trpc.workshop.set.queryOptions(id ? { id } : skipToken)).data;
}

interface SetFieldProps {
  value: string | undefined;
  onChange: (id: string | undefined) => void;
  className?: string;
}

/** Offers the player's own sets, and another's that a link has chosen. With none, it is not there. */
export function SetField({ value, onChange, className }: SetFieldProps): ReactNode {
  const { data: own = [] } = useQuery(trpc.workshop.sets.queryOptions());
  const name = useSet(value)?.name ?? 'Loading…';
  const sets = !value || own.some(({ id }) => id === value) ? own : [{ id: value, name }, ...own];
  if (sets.length === 0) return null;
  return (
    <Field label="Player-made set" hint={value && 'Games with it are unrated, and pay nothing.'} className={className}>
      <Select value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">None</option>
        {sets.map((set) => (
          <option key={set.id} value={set.id}>
            {set.name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
