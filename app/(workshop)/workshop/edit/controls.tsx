import clsx from 'clsx';
import { Minus, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Field, Input, Select } from '@/app/_kit/ui/field';
import { capitalised } from '@/engine/cards/names';
import { MADE_LIMITS } from '@/engine/made';

interface StepperProps {
  label: string;
  value: number;
  least: number;
  onChange: (value: number) => void;
}

/** A whole number within a card's limits. What is half typed stays in the field, and off the card. */
export function Stepper({ label, value, least, onChange }: StepperProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const most = MADE_LIMITS.number;
  const set = (next: number): void => onChange(Math.max(least, Math.min(next, most)));
  const step = (by: number, name: string, icon: ReactNode): ReactNode => (
    <Button
      variant="ghost"
      size="icon"
      tabIndex={-1}
      aria-label={`${name} ${label.toLowerCase()}`}
      className="w-7! sm:w-9!"
      onClick={() => set(value + by)}
    >
      {icon}
    </Button>
  );
  return (
    <Field label={label} className="w-25 shrink-0 sm:w-30">
      <span className="flex">
        {step(-1, 'Less', <Minus aria-hidden />)}
        <Input
          type="number"
          min={least}
          max={most}
          value={typed ?? value}
          onChange={({ target }) => {
            setTyped(target.value);
            if (Number.isInteger(target.valueAsNumber)) set(target.valueAsNumber);
          }}
          onBlur={() => setTyped(undefined)}
          className="[appearance:textfield] px-0! text-center font-bold [&::-webkit-inner-spin-button]:hidden"
        />
        {step(1, 'More', <Plus aria-hidden />)}
      </span>
    </Field>
  );
}

interface PickerProps<Value> {
  label: string;
  value: Value;
  among: readonly Value[];
  /** Two values that are said alike are the same choice. */
  say: (value: Value) => string;
  onChange: (value: Value) => void;
  className?: string;
}

export function Picker<Value>({ label, value, among, say, onChange, className }: PickerProps<Value>): ReactNode {
  return (
    <Field label={label} className={clsx('grow basis-40', className)}>
      <Select
        value={say(value)}
        onChange={({ target }) => among.filter((each) => say(each) === target.value).forEach((each) => onChange(each))}
      >
        {among.map(say).map((words) => (
          <option key={words} value={words}>
            {capitalised(words)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="ghost" size="icon" aria-label={`Remove ${what}`} title={`Remove ${what}`} onClick={onClick}>
      <X aria-hidden />
    </Button>
  );
}

export function Add({ children, onClick }: { children: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="ghost" size="sm" className="text-gold!" aria-label={`Add ${children}`} onClick={onClick}>
      <Plus aria-hidden /> {capitalised(children)}
    </Button>
  );
}

export const ROW = 'flex flex-wrap items-end gap-x-3 gap-y-2';
