import type { ReactNode } from 'react';
import { PAR, type Report } from '@/engine/appraisal';

const [WIDTH, ROW, LEFT, TOP] = [360, 34, 64, 24];

/** What the card is worth at its cost and at those beside it, each with its interval, against a usual card's worth. */
export function Chart({ report: { worths }, cost }: { report: Report; cost: number }): ReactNode {
  const least = Math.min(0, ...worths.map(({ low }) => low));
  const most = Math.max(2 * PAR, ...worths.map(({ high }) => high));
  const x = (worth: number): number => LEFT + ((WIDTH - LEFT - 34) * (worth - least)) / (most - least);
  const height = TOP + ROW * worths.length;
  const label = worths.map((each) => `${each.mean.toFixed(0)} at cost ${each.cost}`).join(', ');
  return (
    <svg
      role="img"
      aria-label={`Extra wins in a hundred games: ${label}.`}
      viewBox={`0 0 ${WIDTH} ${height}`}
      className="w-full max-w-md text-[13px]"
    >
      <path d={`M${x(PAR)} ${TOP - 6}V${height}`} className="stroke-good" strokeWidth={2} strokeDasharray="4 3" />
      <text x={x(PAR)} y={12} textAnchor="middle" className="fill-good">
        A usual card
      </text>
      {worths.map(({ cost: at, mean, low, high }, row) => (
        <g
          key={at}
          transform={`translate(0 ${TOP + ROW * (row + 0.5)})`}
          className={at === cost ? 'fill-gold font-bold' : 'fill-muted'}
        >
          <text y={4}>Cost {at}</text>
          <rect x={x(Math.min(0, mean))} y={-9} width={Math.abs(x(mean) - x(0))} height={18} rx={3} opacity={0.55} />
          <path d={`M${x(low)} -5v10m0 -5H${x(high)}m0 -5v10`} className="fill-none stroke-ink" strokeWidth={1.5} />
          <text x={x(Math.max(0, high)) + 6} y={4}>
            {Math.round(mean) || 0}
          </text>
        </g>
      ))}
    </svg>
  );
}
