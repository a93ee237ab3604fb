import { type ReactNode, useId } from 'react';
import type { Seat } from '@/engine';

const ROBES = [
  { sky: '#5fb4f0', dusk: '#101c44', cloth: '#2f4f9e', shade: '#111a3d', eyes: '#c9f1ff' },
  { sky: '#ff9a4d', dusk: '#3d0c14', cloth: '#9e2b34', shade: '#330b14', eyes: '#ffe39a' },
] as const;

/** A hooded sorcerer: in blue for the first seat, in red for the second. */
export function Portrait({ seat }: { seat: Seat }): ReactNode {
  const id = useId();
  const { sky, dusk, cloth, shade, eyes } = ROBES[seat];
  return (
    <svg viewBox="0 0 100 100" aria-hidden className="size-full rounded-full">
      <radialGradient id={`${id}sky`} cy="0.4" r="0.62">
        <stop offset="0.25" stopColor={sky} />
        <stop offset="1" stopColor={dusk} />
      </radialGradient>
      <linearGradient id={`${id}robe`} y2="0.7">
        <stop stopColor={cloth} />
        <stop offset="1" stopColor={shade} />
      </linearGradient>
      <rect width="100" height="100" fill={`url(#${id}sky)`} />
      <circle cx="50" cy="42" r="35" fill="none" stroke={eyes} strokeDasharray="1 4" opacity="0.6" />
      <g fill={`url(#${id}robe)`} stroke={shade}>
        <path d="M2 100C6 80 18 72 34 66H66C82 72 94 80 98 100Z" />
        <path d="M52 9C36 16 25 36 23 60C28 70 40 76 50 84C60 76 72 70 77 60C76 38 66 22 52 9Z" />
      </g>
      <path
        d="M50 28C40 34 33 45 32 57C37 66 44 70 50 77C56 70 63 66 68 57C67 45 60 34 50 28Z"
        fill="#07050a"
        stroke="#e6b85c"
        strokeWidth="1.4"
      />
      <g fill={eyes}>
        <ellipse cx="42.5" cy="52" rx="6" ry="4" opacity="0.18" />
        <ellipse cx="57.5" cy="52" rx="6" ry="4" opacity="0.18" />
        <path d="M38 50L47 52.5Q41 56 38 50ZM62 50L53 52.5Q59 56 62 50Z" />
        <path d="M50 81L55 87L50 94L45 87Z" stroke="#e6b85c" strokeWidth="1.4" />
      </g>
      <path d="M20 76Q32 88 45 87M80 76Q68 88 55 87" fill="none" stroke="#e6b85c" opacity="0.7" />
    </svg>
  );
}
