import clsx from 'clsx';
import type { ReactNode } from 'react';
import { formatSeconds } from '@/app/_kit/ui/time';
import { useElapsed } from '@/app/_kit/ui/use-elapsed';
import { counted } from '@/engine/text';
import type { LiveTournament } from './use-tournament';

const HOUR = 3600;

function spell(seconds: number): string {
  if (seconds >= 48 * HOUR) return counted(Math.round(seconds / (24 * HOUR)), 'day');
  if (seconds < HOUR) return formatSeconds(seconds);
  return `${Math.floor(seconds / HOUR)}:${formatSeconds(seconds % HOUR).padStart(5, '0')}`;
}

interface CountdownProps {
  /** It showed `ms` at the moment `at`. */
  ms: number;
  at: number;
  paused: boolean;
  /** It turns red with this many seconds left. */
  urgent?: number;
  className?: string;
}

export function Countdown({ ms, at, paused, urgent = -1, className }: CountdownProps): ReactNode {
  const elapsed = useElapsed(at);
  const seconds = Math.max(0, Math.ceil((ms - (paused ? 0 : elapsed)) / 1000));
  return (
    <span
      role="timer"
      translate="no"
      className={clsx('tabular-nums', seconds <= urgent && 'text-danger', paused && 'opacity-60', className)}
    >
      {spell(seconds)}
    </span>
  );
}

/** What is left of the tournament's present stage, if that has a limit. */
export function TournamentClock({
  tournament,
  className,
}: {
  tournament: LiveTournament;
  className: string;
}): ReactNode {
  const { remainingMs, at, paused, stage } = tournament;
  if (remainingMs === null || (remainingMs === 0 && stage === 'open')) return null;
  return (
    <Countdown
      ms={remainingMs}
      at={at}
      paused={paused}
      urgent={stage === 'playing' ? 60 : undefined}
      className={clsx('font-bold whitespace-nowrap', className)}
    />
  );
}
