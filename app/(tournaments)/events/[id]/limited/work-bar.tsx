import type { ReactNode } from 'react';

/** It stays under the site's header, so that the clock is always in sight. */
export function WorkBar({ title, note, children }: { title: string; note: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="panel sticky top-16 z-20 flex items-center justify-between gap-3 px-4 py-2">
      <div className="min-w-0">
        <h2 className="font-display text-lg font-bold text-gold-bright">{title}</h2>
        <p role="status" className="text-sm text-muted">
          {note}
        </p>
      </div>
      {children}
    </div>
  );
}
