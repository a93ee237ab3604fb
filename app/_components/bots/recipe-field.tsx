import type { ReactNode } from 'react';
import { CURRENT_RULESET } from '@/engine';
import { recipesOf } from '@/engine/bot/decks';
import { Field, Select } from '../ui/field';

const RECIPES = recipesOf(CURRENT_RULESET);

interface RecipeFieldProps {
  label: string;
  /** Undefined leaves it to chance. */
  value: string | undefined;
  onChange: (id: string | undefined) => void;
}

export function RecipeField({ label, value, onChange }: RecipeFieldProps): ReactNode {
  return (
    <Field label={label} hint={RECIPES.find(({ id }) => id === value)?.description}>
      <Select value={value ?? ''} onChange={(event) => onChange(event.target.value || undefined)}>
        <option value="">Surprise me</option>
        {RECIPES.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </Select>
    </Field>
  );
}
