import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { percent } from '@/app/(game)/_parts/history/interval';
import type { Rate } from '@/engine/appraisal';
import type { Matchups } from '@/server/modules/collection';
import { ratesOf } from './rates';

const LEANS = {
  ahead: { sign: '▲', className: 'bg-good/15 text-good' },
  behind: { sign: '▼', className: 'bg-danger/15 text-danger' },
};

function Cell({ rate }: { rate: Rate | null }): ReactNode {
  if (!rate) return <td className="text-faint">–</td>;
  const lean = rate.low > 0.5 ? LEANS.ahead : rate.high < 0.5 ? LEANS.behind : undefined;
  return (
    <td className={clsx('rounded-md py-1.5', lean?.className ?? 'bg-night/50')}>
      <span className="font-semibold">
        {lean?.sign} {percent(rate.value)}
      </span>
      <span className="block text-xs text-muted">{rate.sample}</span>
    </td>
  );
}

export function Grid({ table, paths }: { table: Matchups; paths: string[] }): ReactNode {
  return (
    <table className="w-full table-fixed border-separate border-spacing-1 text-center text-sm tabular-nums">
      <caption className="caption-bottom pt-3 text-xs text-muted">
        The row’s score against the column, above its number of games. ▲ and ▼ mark one whose 95% interval is clear of a
        half.
      </caption>
      <thead>
        <tr className="text-xs text-muted">
          <td className="w-36" />
          {table.decks.map((name) => (
            <th key={name} scope="col" className="align-bottom font-medium">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {table.decks.map((name, row) => (
          <tr key={name}>
            <th scope="row" className="text-left font-medium">
              <Link href={paths[row] ?? '/decks'} className="link">
                {name}
              </Link>
            </th>
            {ratesOf(table, row).map((cell) => (
              <Cell key={cell.name} rate={cell.rate} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
