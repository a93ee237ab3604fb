import { type ReactNode, useId } from 'react';
import { Scrubber } from '@/app/_kit/ui/scrubber';
import { percent } from './findings';

export interface ChartPoint {
  seq: number;
  /** The first seat's. */
  chance: number;
  marked: boolean;
}

interface ChanceChartProps {
  points: readonly ChartPoint[];
  /** How many points there will be once the analysis is done. */
  length: number;
  names: readonly [string, string];
  /** The index of the point that the table shows. */
  current: number;
  onSeek: (seq: number) => void;
}

/** The first seat's chances over the game. It is also a slider that moves the replay a turn at a time. */
export function ChanceChart({ points, length, names, current, onSeek }: ChanceChartProps): ReactNode {
  const gradient = useId();
  const x = (index: number): number => (100 * index) / Math.max(1, length - 1);
  const y = (chance: number): number => 96 - 92 * chance;
  const line = points.map(({ chance }, index) => `${x(index)},${y(chance)}`).join(' ');
  const chance = points[current]?.chance;
  const [first, second] = chance === undefined ? ['…', '…'] : [percent(chance), percent(1 - chance)];
  const seek = (index: number): void => {
    const point = points[Math.max(0, Math.min(index, points.length - 1))];
    if (point) onSeek(point.seq);
  };

  return (
    <figure className="flex flex-col gap-1.5">
      <figcaption className="grid grid-cols-[auto_1fr_1fr_auto] gap-x-1.5 text-sm font-semibold tabular-nums">
        <span className="text-magic">{first}</span>
        <span translate="no" className="truncate text-magic">
          {names[0]}
        </span>
        <span translate="no" className="truncate text-right text-ember">
          {names[1]}
        </span>
        <span className="text-ember">{second}</span>
        <span className="col-span-full text-xs font-normal text-muted">
          As turn {current + 1} starts, seeing both hands
        </span>
      </figcaption>
      <Scrubber
        label="Chances of winning, by turn"
        value={current}
        valueText={`Turn ${current + 1}: ${names[0]} ${first}`}
        max={length - 1}
        onChange={seek}
        className="h-32 rounded-lg bg-night/70 ring-1 ring-line portrait:h-16"
      >
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="size-full">
          <linearGradient id={gradient} gradientUnits="userSpaceOnUse" x2="0" y2="100">
            <stop offset="0.5" stopColor="var(--color-magic)" />
            <stop offset="0.5" stopColor="var(--color-ember)" />
          </linearGradient>
          <polygon
            points={`0,50 ${line} ${x(Math.max(0, points.length - 1))},50`}
            fill={`url(#${gradient})`}
            opacity={0.25}
          />
          <g fill="none" className="*:[vector-effect:non-scaling-stroke]">
            <path d="M0 50H100" className="stroke-line-strong" strokeDasharray="3 4" />
            <path d={`M${x(current)} 0V100`} className="stroke-parchment" />
            <polyline points={line} stroke={`url(#${gradient})`} strokeWidth={2} strokeLinejoin="round" />
          </g>
        </svg>
        {points.map(
          (point, index) =>
            point.marked && (
              <span
                key={point.seq}
                className="absolute size-2.5 -translate-1/2 rotate-45 bg-parchment ring-2 ring-night"
                style={{ left: `${x(index)}%`, top: `${y(point.chance)}%` }}
              />
            ),
        )}
      </Scrubber>
    </figure>
  );
}
