import type { ReactNode } from 'react';
import { ARCHETYPES } from '@/engine';
import { Field, Select } from '../ui/field';

interface ArchetypeFieldProps {
  label: string;
  /** Undefined leaves it to chance. */
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function ArchetypeField({ label, value, onChange }: ArchetypeFieldProps): ReactNode {
  return (
    <Field label={label} hint={ARCHETYPES.find(({ id }) => id === value)?.description}>
      <Select value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">Surprise me</option>
        {ARCHETYPES.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
