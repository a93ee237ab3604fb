'use client';
import { useQuery } from '@tanstack/react-query';
import clsx from 'clsx';
import { ListFilter } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { trpc } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input, Select } from '@/app/_kit/ui/field';
import { SearchControls } from '@/app/_kit/ui/search-controls';
import type { Filters } from './filters';
import { MODES, OUTCOMES } from './wording';

interface FilterBarProps {
  player?: string;
  filters: Filters;
  onChange: (filters: Partial<Filters> | null) => void;
}

export function FilterBar({ player, filters, onChange }: FilterBarProps): ReactNode {
  const decks = useQuery(trpc.statistics.record.queryOptions({ player })).data?.decks ?? [];
  const [open, setOpen] = useState(false);
  const active = Object.values(filters).filter(Boolean).length;
  const control = (name: keyof Filters) => ({
    value: filters[name] ?? '',
    onChange: ({ target }: { target: { value: string } }) => onChange({ [name]: target.value || null }),
  });
  const choice = (label: string, name: keyof Filters, options: (readonly [string, string])[]): ReactNode => (
    <Field label={label}>
      <Select {...control(name)}>
        <option value="">Any</option>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );

  return (
    <SearchControls label="Filter games" className="mb-4 flex flex-wrap items-end gap-3">
      <Button className="sm:hidden" aria-expanded={open} onClick={() => setOpen(!open)}>
        <ListFilter aria-hidden /> Filters{active > 0 && ` (${active})`}
      </Button>
      <div
        className={clsx(
          'grid grow basis-full grid-cols-2 gap-3 max-sm:order-last sm:basis-0 sm:grid-cols-3 lg:grid-cols-6',
          !open && 'max-sm:hidden',
        )}
      >
        {choice('Result', 'result', Object.entries(OUTCOMES))}
        {choice('Mode', 'mode', Object.entries(MODES))}
        {choice(
          'Deck',
          'deck',
          decks.flatMap(({ id, name }) => (id ? [[id, name] as const] : [])),
        )}
        <Field label="Opponent">
          <Input type="search" placeholder="Player or bot" maxLength={24} autoComplete="off" {...control('opponent')} />
        </Field>
        <Field label="From">
          <Input type="date" max={filters.to ?? undefined} {...control('from')} />
        </Field>
        <Field label="To">
          <Input type="date" min={filters.from ?? undefined} {...control('to')} />
        </Field>
      </div>
      <Button variant="ghost" disabled={active === 0} onClick={() => onChange(null)}>
        Clear
      </Button>
    </SearchControls>
  );
}
