import { memo, type ReactNode } from 'react';

const RUNES = [
  'M-2 3V-3L2 -1L-2 1',
  'M0 3V-3M-2 -3L0 0L2 -3',
  'M-2 -3L2 3M2 -3L-2 3M-2 -3V3',
  'M-2 3L0 -3L2 3M-1 1H1',
  'M0 -3L2 0L0 3L-2 0Z',
  'M-2 -3V3M2 -3V3M-2 -1L2 1',
  'M1 -3L-2 0H2L-1 3',
];

const CANDLES = [
  { x: 22, top: 38, foot: 84, width: 17 },
  { x: 47, top: 62, foot: 94, width: 15 },
  { x: 14, top: 82, foot: 104, width: 14 },
];

/** The embroidered cloth that the minions stand on, and the candles beside it. */
export const Scenery = memo(function Scenery(): ReactNode {
  return (
    <>
      <div className="cloth" aria-hidden>
        <svg className="sigil" viewBox="-100 -100 200 200" fill="none" stroke="currentColor" strokeWidth="0.5">
          {[98, 96, 84, 42, 39].map((radius) => (
            <circle key={radius} r={radius} />
          ))}
          {[0, 30, 60].map((turn) => (
            <path key={turn} d="M0 -84L84 0L0 84L-84 0Z" transform={`rotate(${turn})`} />
          ))}
          {Array.from({ length: 36 }, (_, index) => (
            <path
              key={index}
              d={RUNES[(index * 3) % RUNES.length]}
              transform={`rotate(${index * 10}) translate(0 -90)`}
            />
          ))}
        </svg>
        {[0, 1, 2, 3].map((corner) => (
          <svg key={corner} className="corner" viewBox="0 0 60 60" fill="none" stroke="currentColor" strokeWidth="0.9">
            <path d="M2 58V20Q2 2 20 2H58M7 44C7 30 20 30 18 22C16 16 9 20 12 24M44 7C30 7 30 20 22 18C16 16 20 9 24 12" />
            <path d="M8 8L14 10L16 16L10 14Z" fill="currentColor" />
          </svg>
        ))}
      </div>
      <svg className="candles" viewBox="0 0 100 110" aria-hidden>
        <linearGradient id="candle-wax" x2="0" y2="1">
          <stop stopColor="#ffe9b8" />
          <stop offset="0.4" stopColor="#d9a868" />
          <stop offset="1" stopColor="#5c3a22" />
        </linearGradient>
        <radialGradient id="candle-halo">
          <stop stopColor="#ffd27a" stopOpacity="0.75" />
          <stop offset="0.3" stopColor="#ff9a3c" stopOpacity="0.25" />
          <stop offset="1" stopColor="#ff9a3c" stopOpacity="0" />
        </radialGradient>
        {CANDLES.map(({ x, top, foot, width }) => (
          <g key={x} transform={`translate(${x} ${top})`}>
            <ellipse cy={foot - top} rx={width * 0.9} ry="5" fill="#3a2410" stroke="#a87a34" />
            <rect x={-width / 2} width={width} height={foot - top + 2} rx="3" fill="url(#candle-wax)" />
            <path d={`M${-width / 2} 2v10q2 4 3 0v-4q2 -3 3 0v9q2 4 3 0v-15z`} fill="#fff0cc" opacity="0.8" />
            <ellipse cy="1" rx={width / 2} ry="2.6" fill="#fff6dc" />
            <circle cy="-9" r="46" fill="url(#candle-halo)" />
            <path d="M0 0C-7 -4 -3 -12 1 -20C2 -12 7 -4 0 0Z" fill="#ffc857" />
            <path d="M0 0C-3 -3 -2 -7 0 -11C2 -7 3 -3 0 0Z" fill="#fffbe8" />
          </g>
        ))}
      </svg>
    </>
  );
});
