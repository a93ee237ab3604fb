import './card.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables';

const DISC = 'M20 3a17 17 0 1 0 .01 0Z';
const HEXAGON = 'M20 1 36.5 10.5V29.5L20 39 3.5 29.5V10.5Z';

/** A shape, its lit facet, and its colours from dark to light. */
const BADGES = {
  cost: { shape: HEXAGON, facet: 'M20 7 31 13.5V26.5L20 33 9 26.5V13.5Z', colours: ['#1447a8', '#2f86ee', '#bfe4ff'] },
  attack: {
    shape:
      'M20 0 25 6.5 33.5 6.5 33.5 15 40 20 33.5 25 33.5 33.5 25 33.5 20 40 15 33.5 6.5 33.5 6.5 25 0 20 6.5 15 6.5 6.5 15 6.5Z',
    facet: 'M20 8a12 12 0 1 0 .01 0Z',
    colours: ['#a8600f', '#eda424', '#ffe9a8'],
  },
  defence: {
    shape: 'M20 2Q27 6 36 6V20Q36 33 20 39 4 33 4 20V6Q13 6 20 2Z',
    facet: 'M20 7Q25 10 31.5 10V20Q31.5 30 20 34.5 8.5 30 8.5 20V10Q15 10 20 7Z',
    colours: ['#821418', '#d8332f', '#ffc4ad'],
  },
  charges: { shape: DISC, facet: 'M20 7.5a12.5 12.5 0 1 0 .01 0Z', colours: ['#0b5a5c', '#17a597', '#b9ffee'] },
  activation: {
    shape: 'M20 2 38 20 20 38 2 20Z',
    facet: 'M20 8 32 20 20 32 8 20Z',
    colours: ['#1d3340', '#35606e', '#b9ffee'],
  },
} as const;

const ARROWS = { up: 'M34 -2 42 10H26Z', down: 'M34 11 42 -1H26Z' };

interface StatProps {
  kind: keyof typeof BADGES;
  /** A number, or a change such as "+2". */
  value: number | string;
  printed?: number;
  className?: string;
}

/** A number on its badge, sized by the font. One that differs from the printed number gets an arrow and a colour. */
export function Stat({ kind, value, printed, className }: StatProps): ReactNode {
  const { shape, facet, colours } = BADGES[kind];
  const [dark, mid, light] = colours;
  const difference = typeof value === 'number' && printed !== undefined ? value - printed : 0;
  const change = difference === 0 ? undefined : difference > 0 ? 'up' : 'down';
  const better = change === (kind === 'cost' ? 'down' : 'up');
  return (
    <span className={clsx('stat', `stat-${kind}`, className)} data-change={change && (better ? 'better' : 'worse')}>
      <svg aria-hidden viewBox="0 0 40 40" strokeLinejoin="round">
        <path d={shape} stroke="#140a08" strokeWidth="4" />
        <path d={shape} fill={dark} stroke={light} strokeWidth="1.4" />
        <path d={facet} fill={mid} />
        <ellipse cx="20" cy="15" rx="8.5" ry="5" fill={light} opacity="0.35" />
        {change && <path d={ARROWS[change]} fill={better ? '#6df57d' : '#ff7a68'} stroke="#140a08" strokeWidth="2" />}
      </svg>
      <span className="stat-value" style={cssVariables({ digits: String(value).length })}>
        {value}
      </span>
    </span>
  );
}
