import clsx from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';

interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  className?: string;
}

const LABEL = 'inline-flex min-h-8 cursor-pointer items-center gap-2.5 text-sm has-disabled:opacity-50';
const BOX = 'peer cursor-pointer appearance-none border border-line-strong bg-night transition-colors';

export function Checkbox({ label, onChange, className, ...state }: ToggleProps): ReactNode {
  return (
    <label className={clsx(LABEL, className)}>
      <span className="relative flex">
        <input
          type="checkbox"
          onChange={(event) => onChange(event.target.checked)}
          className={clsx(BOX, 'size-5 rounded checked:border-gold checked:bg-gold')}
          {...state}
        />
        <Check
          aria-hidden
          strokeWidth={3}
          className="pointer-events-none invisible absolute inset-0.5 size-4 text-night peer-checked:visible"
        />
      </span>
      {label}
    </label>
  );
}

interface SwitchProps extends ToggleProps {
  /** The change is not stored yet. The switch says so, and takes no other meanwhile. */
  pending?: boolean;
}

export function Switch({ label, onChange, pending, className, ...state }: SwitchProps): ReactNode {
  return (
    <label className={clsx(LABEL, className)}>
      {pending && (
        <span role="status" className="text-xs text-faint">
          Saving…
        </span>
      )}
      <span className={clsx('relative flex', pending && 'animate-pulse')}>
        <input
          type="checkbox"
          role="switch"
          aria-busy={pending}
          onChange={(event) => pending || onChange(event.target.checked)}
          className={clsx(BOX, 'h-6 w-10 rounded-full checked:border-gold checked:bg-gold-deep')}
          {...state}
        />
        <span className="pointer-events-none absolute top-1 left-1 size-4 rounded-full bg-faint transition peer-checked:translate-x-4 peer-checked:bg-gold-bright" />
      </span>
      {label}
    </label>
  );
}
