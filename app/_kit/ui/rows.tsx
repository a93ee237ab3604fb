import type { ReactNode } from 'react';

/** A list in a panel, of `li` elements. */
export function Rows({ empty, children }: { empty?: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="font-serif text-muted italic">{empty}</p>;
  return <ul className="-my-2 divide-y divide-line/70 *:flex *:min-h-12 *:items-center *:gap-3 *:py-2">{children}</ul>;
}

/** The words of a row, which take the room that its buttons leave. */
export function Lines({ title, detail }: { title: ReactNode; detail: ReactNode }): ReactNode {
  return (
    <span className="min-w-0 grow">
      <span className="block text-sm font-medium wrap-anywhere *:whitespace-normal">{title}</span>
      <span className="block text-xs wrap-anywhere text-muted first-letter:uppercase">{detail}</span>
    </span>
  );
}
