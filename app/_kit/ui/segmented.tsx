'use client';
import clsx from 'clsx';
import { useId, type ReactNode } from 'react';

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  options: readonly { value: Value; label: ReactNode; disabled?: boolean }[];
  className?: string;
}

/** One choice among a few: a radio group drawn as joined buttons. */
export function Segmented<Value extends string | number>(props: SegmentedProps<Value>): ReactNode {
  const { label, value, onChange, options, className } = props;
  const name = useId();
  return (
    <div
      role="radiogroup"
      aria-label={label}
      className={clsx(
        'inline-flex max-w-full flex-wrap gap-0.5 rounded-lg border border-line bg-night/70 p-0.5',
        className,
      )}
    >
      {options.map((option) => (
        <label
          key={option.value}
          className="relative flex h-8.5 grow items-center justify-center gap-1.5 rounded-md px-3 text-sm font-medium whitespace-nowrap text-muted transition-colors hover:text-ink has-checked:bg-raised has-checked:text-gold-bright has-checked:shadow-[inset_0_0_0_1px_var(--color-gold-deep)] has-disabled:opacity-45"
        >
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            disabled={option.disabled}
            onChange={() => onChange(option.value)}
            className="absolute inset-0 size-full cursor-pointer appearance-none rounded-md"
          />
          {option.label}
        </label>
      ))}
    </div>
  );
}
