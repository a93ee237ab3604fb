'use client';

import type { ReactNode } from 'react';
import { Area, AreaChart, CartesianGrid, Tooltip, YAxis } from 'recharts';
import type { Profile } from '@/server/features/players';

const roundTo = (round: (value: number) => number) => (rating: number) => round(rating / 50) * 50;

export function RatingChart({ trail }: Pick<Profile, 'trail'>): ReactNode {
  return (
    <AreaChart responsive data={trail} title="Rating after each ranked game" style={{ width: '100%', height: 180 }}>
      <CartesianGrid vertical={false} stroke="var(--color-line)" />
      <YAxis
        domain={[roundTo(Math.floor), roundTo(Math.ceil)]}
        allowDecimals={false}
        width={44}
        axisLine={false}
        tickLine={false}
        tick={{ fill: 'var(--color-muted)', fontSize: 12 }}
      />
      <Tooltip
        labelFormatter={(_, [point]) => point && new Date(point.payload.at).toLocaleDateString()}
        contentStyle={{ background: 'var(--color-raised)', border: '1px solid var(--color-line)', borderRadius: 8 }}
      />
      <Area
        dataKey="rating"
        name="Rating"
        stroke="var(--color-gold)"
        strokeWidth={2}
        fill="var(--color-gold)"
        fillOpacity={0.12}
        isAnimationActive={false}
      />
    </AreaChart>
  );
}
