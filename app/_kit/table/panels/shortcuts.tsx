import type { ReactNode } from 'react';
import { SHORTCUTS } from '../input/keys';

export function Shortcuts(): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-center gap-x-5 gap-y-2.5 text-sm">
      {SHORTCUTS.map(({ keys, does }) => (
        <div key={does} className="contents">
          <dt className="flex items-center gap-1">
            {keys.map((key) =>
              key === '–' ? (
                key
              ) : (
                <kbd
                  key={key}
                  className="min-w-7 rounded border border-b-2 border-line-strong bg-raised px-1.5 py-0.5 text-center font-sans font-semibold"
                >
                  {key}
                </kbd>
              ),
            )}
          </dt>
          <dd className="text-muted">{does}</dd>
        </div>
      ))}
    </dl>
  );
}
