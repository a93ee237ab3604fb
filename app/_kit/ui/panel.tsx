import clsx from 'clsx';
import type { ReactNode } from 'react';

interface PanelProps {
  id?: string;
  title?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Panel({ id, title, actions, className, children }: PanelProps): ReactNode {
  return (
    <section id={id} className={clsx('panel min-w-0 p-4 sm:p-5', className)}>
      {(title || actions) && (
        <div className="mb-4 flex flex-wrap items-center justify-between gap-2">
          {title && <h2 className="font-display text-lg font-bold text-parchment">{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}
