'use client';
import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { createContext, use, useId, type AriaAttributes, type ComponentProps, type ReactNode } from 'react';

const CONTROL =
  'w-full rounded-lg border border-line-strong/70 bg-night/70 px-3 text-base text-ink shadow-[inset_0_2px_4px_#0006] transition-colors placeholder:text-faint hover:border-line-strong focus-visible:border-gold focus-visible:outline-1 focus-visible:outline-offset-0 disabled:opacity-50 aria-invalid:border-danger sm:text-sm';

/** What ties a control to the label and notes of the Field around it. */
const Wiring = createContext<AriaAttributes & { id?: string }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  children: ReactNode;
}

export function Field({ label, hint, error, className, children }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <label htmlFor={id} className="text-sm font-medium text-muted">
        {label}
      </label>
      <Wiring value={{ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) }}>
        {children}
      </Wiring>
      {note && (
        <p
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={clsx('text-xs', error ? 'text-danger' : 'text-faint')}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...rest }: ComponentProps<'input'>): ReactNode {
  return <input {...use(Wiring)} className={clsx(CONTROL, 'h-10', className)} {...rest} />;
}

export function Textarea({ className, ...rest }: ComponentProps<'textarea'>): ReactNode {
  return <textarea {...use(Wiring)} className={clsx(CONTROL, 'py-2', className)} {...rest} />;
}

/** A native select, because a phone's own picker beats any imitation of it. */
export function Select({ className, ...rest }: ComponentProps<'select'>): ReactNode {
  return (
    <span className={clsx('relative block min-w-0', className)}>
      <select
        {...use(Wiring)}
        className={clsx(CONTROL, 'h-10 cursor-pointer appearance-none truncate pr-8 *:bg-surface')}
        {...rest}
      />
      <ChevronDown aria-hidden className="pointer-events-none absolute top-3 right-2.5 size-4 text-gold" />
    </span>
  );
}
