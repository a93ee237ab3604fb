import type { ReactNode } from 'react';

export function Setting({ about, children }: { about: ReactNode; children?: ReactNode }): ReactNode {
  return (
    <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-t border-line py-3 last:pb-0">
      <p className="min-w-0 grow basis-64 text-sm leading-relaxed text-muted">{about}</p>
      {children}
    </div>
  );
}
