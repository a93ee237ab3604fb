import clsx from 'clsx';
import type { ReactNode } from 'react';
import { useHydrated } from './use-hydrated';

interface SearchControlsProps {
  label: string;
  className: string;
  children: ReactNode;
}

/** Controls that narrow a list as soon as they change. They wait for the page's script, which would miss a change. */
export function SearchControls({ label, className, children }: SearchControlsProps): ReactNode {
  return (
    <search aria-label={label}>
      <fieldset disabled={!useHydrated()} className={clsx('min-w-0', className)}>
        {children}
      </fieldset>
    </search>
  );
}
