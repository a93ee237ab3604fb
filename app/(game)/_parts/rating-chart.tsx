'use client';

import { type ReactNode, useState } from 'react';
import { Scrubber } from '@/app/_kit/ui/scrubber';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';

const STEP = 50;

export type Trail = { at: string; rating: number }[];

/** A player's rating after each game of a kind. Pointing at the chart, or dragging along it, reads off one game. */
export function RatingChart({ trail, kind }: { trail: Trail; kind: string }): ReactNode {
  const last = trail.length - 1;
  const [index, setIndex] = useState(last);
  const ratings = trail.map(({ rating }) => rating);
  const low = STEP * Math.floor(Math.min(...ratings) / STEP);
  const high = STEP * (Math.floor(Math.max(...ratings) / STEP) + 1);
  const x = (at: number): number => (100 * at) / last;
  const y = (rating: number): number => (100 * (high - rating)) / (high - low);
  const line = ratings.map((rating, at) => `${x(at)},${y(rating)}`).join(' ');
  const point = trail[index];
  // The server does not know the reader's time zone.
  const day = useHydrated() && point ? ` on ${new Date(point.at).toLocaleDateString()}` : '';
  const reading = `${point?.rating}${day}`;

  return (
    <figure className="grid grid-cols-[auto_1fr] gap-x-2 gap-y-3 text-xs text-muted tabular-nums">
      <div aria-hidden className="-my-2 flex flex-col justify-between">
        <span>{high}</span>
        <span>{(high + low) / 2}</span>
        <span>{low}</span>
      </div>
      <Scrubber
        label={`Rating after each ${kind} game`}
        value={index}
        valueText={reading}
        max={last}
        onChange={setIndex}
        followsHover
        className="h-36"
      >
        <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className="size-full overflow-visible">
          <polygon points={`0,100 ${line} 100,100`} className="fill-gold/12" />
          <g fill="none" className="*:[vector-effect:non-scaling-stroke]">
            <path d="M0 0H100M0 50H100M0 100H100" className="stroke-line" />
            <path d={`M${x(index)} 0V100`} className="stroke-line-strong" />
            <polyline points={line} className="stroke-gold" strokeWidth={2} strokeLinejoin="round" />
          </g>
        </svg>
      </Scrubber>
      <figcaption className="col-span-full text-right">{reading}</figcaption>
    </figure>
  );
}
