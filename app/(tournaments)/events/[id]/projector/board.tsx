import clsx from 'clsx';
import { type ReactNode, useEffect, useState } from 'react';

const PAGE_MS = 8000;
/** A short list is set large, and a long one as small as can still be read across a room. */
const ROWS = { large: 10, small: 16 };

export function Frame({
  title,
  aside,
  className,
  children,
}: {
  title: string;
  aside?: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx('panel flex min-h-0 min-w-0 flex-col px-5 py-3', className)}>
      <div className="mb-2 flex items-baseline justify-between text-muted">
        <h2 className="font-display text-xl font-bold text-gold">{title}</h2>
        {aside}
      </div>
      <div className="min-h-0 grow">{children}</div>
    </section>
  );
}

interface BoardProps {
  title: string;
  rows: ReactNode[];
  mostColumns?: number;
  empty?: string;
  className?: string;
}

/** A list that fills its frame, and turns its own pages if it is too long for that. */
export function Board({ title, rows, mostColumns = 1, empty, className }: BoardProps): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const large = rows.length <= ROWS.large * Math.ceil(mostColumns / 2);
  const height = large ? ROWS.large : ROWS.small;
  const columns = Math.max(1, Math.min(mostColumns, Math.ceil(rows.length / height)));
  const pages = Math.max(1, Math.ceil(rows.length / (columns * height)));
  const page = turns % pages;
  return (
    <Frame title={title} aside={pages > 1 && `Page ${page + 1} of ${pages}`} className={className}>
      {rows.length === 0 ? (
        <p className="grid h-full place-items-center font-serif text-3xl text-muted">{empty}</p>
      ) : (
        <ol
          key={page}
          translate="no"
          className={clsx(
            'grid h-full animate-appear auto-cols-fr grid-flow-col gap-x-6 tabular-nums',
            large ? 'text-[1.6rem]' : 'text-xl',
          )}
          style={{ gridTemplateRows: `repeat(${height}, minmax(0, 1fr))` }}
        >
          {rows.slice(page * columns * height, (page + 1) * columns * height).map((row, index) => (
            <li key={index} className="flex min-w-0 items-center gap-[0.5em] border-t border-line/70">
              {row}
            </li>
          ))}
        </ol>
      )}
    </Frame>
  );
}
