import type { ReactNode } from 'react';
import { Field, Select } from '@/app/_kit/ui/field';
import { recipesOf } from '@/engine/bot/decks';
import { type FormatId, FORMATS } from '@/engine/collection';

interface RecipeFieldProps {
  label: string;
  format?: FormatId;
  /** Undefined leaves it to chance. */
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function RecipeField({ label, format = 'open', value, onChange }: RecipeFieldProps): ReactNode {
  const recipes = recipesOf(FORMATS[format]);
  return (
    <Field label={label} hint={recipes.find(({ id }) => id === value)?.description}>
      <Select value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">Surprise me</option>
        {recipes.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
