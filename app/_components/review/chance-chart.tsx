import { type PointerEvent, type ReactNode, useId } from 'react';
import type { Names } from './departure';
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
  names: Names;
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
  const chance = points[current]?.chance ?? 0.5;
  const seek = (index: number): void => {
    const point = points[Math.max(0, Math.min(index, points.length - 1))];
    if (point) onSeek(point.seq);
  };
  const follow = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (buttons === 1) seek(Math.round(((clientX - left) / width) * (length - 1)));
  };

  return (
    <figure className="flex flex-col gap-1.5">
      <figcaption className="flex justify-between gap-3 text-sm font-semibold tabular-nums">
        <span className="truncate text-magic">
          {percent(chance)} {names[0]}
        </span>
        <span className="truncate text-ember">
          {names[1]} {percent(1 - chance)}
        </span>
      </figcaption>
      <div
        onPointerDown={follow}
        onPointerMove={follow}
        className="relative h-32 cursor-pointer touch-pan-y rounded-lg bg-night/70 ring-1 ring-line select-none has-focus-visible:ring-gold"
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
        <input
          type="range"
          aria-label="Chances of winning, by turn"
          aria-valuetext={`Turn ${current + 1}: ${names[0]} ${percent(chance)}`}
          max={length - 1}
          value={current}
          onChange={(event) => seek(event.target.valueAsNumber)}
          className="sr-only"
        />
      </div>
    </figure>
  );
}
