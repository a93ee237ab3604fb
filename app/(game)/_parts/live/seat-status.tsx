import clsx from 'clsx';
import { Bot, Timer, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeTimeLeft, formatSeconds } from '@/app/_kit/ui/time';
import { useElapsed } from '@/app/_kit/ui/use-elapsed';
import { Rating } from '@/app/(account)/_parts/player-name';
import type { Seat } from '@/engine';
import type { Emote, GamePlayer } from '@/server/modules/game';
import { EMOTE_WORDS } from './emotes';
import type { TimedStatus } from './use-table-news';

const HURRY_MS = 15_000;

const format = (ms: number): string => formatSeconds(Math.ceil(ms / 1000));

/** The turn's time and then the bank, while this seat's clock runs. Otherwise the bank alone. */
function SeatClock({ seat, status: { clock, at } }: { seat: Seat; status: TimedStatus }): ReactNode {
  const elapsed = useElapsed(at);
  if (!clock) return null;
  const running = clock.running === seat;
  const left = running ? Math.max(0, clock.remainingMs - elapsed) : clock.banksMs[seat];
  const bank = Math.min(left, clock.banksMs[seat]);
  const turn = left - bank;
  return (
    <span
      role="timer"
      translate="no"
      aria-label={`${running ? `${format(turn)} left in the turn, ` : ''}${format(bank)} in the bank`}
      className={clsx(
        'inline-flex items-center gap-1 rounded-full px-1.5 tabular-nums',
        running &&
          (left < HURRY_MS ? 'bg-danger/20 text-danger motion-safe:animate-pulse' : 'bg-gold/15 text-gold-bright'),
      )}
    >
      <Timer aria-hidden className="size-3.5" />
      {turn > 0 && <b>{format(turn)}</b>}
      {(turn === 0 || bank > 0) && (
        <span className={clsx(running && turn === 0 && 'font-bold')}>
          {turn > 0 && '+'}
          {format(bank)}
        </span>
      )}
    </span>
  );
}

function DaysLeft({ seat, status: { clock, at } }: { seat: Seat; status: TimedStatus }): ReactNode {
  const elapsed = useElapsed(at);
  if (clock?.running !== seat) return null;
  return (
    <span
      role="timer"
      className="inline-flex items-center gap-1 rounded-full bg-gold/15 px-1.5 font-bold text-gold-bright"
    >
      <Timer aria-hidden className="size-3.5" />
      {describeTimeLeft(Math.max(0, clock.remainingMs - elapsed))}
    </span>
  );
}

interface SeatStatusProps {
  seat: Seat;
  player: GamePlayer;
  /** Absent in an untimed or finished game. */
  timing: TimedStatus | undefined;
  byDays: boolean;
  connected: boolean | undefined;
  emote: Emote | undefined;
}

export function SeatStatus({ seat, player, timing, byDays, connected, emote }: SeatStatusProps): ReactNode {
  const Clock = byDays ? DaysLeft : SeatClock;
  const [Icon, label, tone] = player.botLevel
    ? [Bot, 'A bot', 'text-magic']
    : connected === false
      ? [WifiOff, `${player.name} is disconnected`, byDays ? 'text-faint' : 'text-danger']
      : [Wifi, `${player.name} is connected`, 'text-good'];
  return (
    <span className="relative inline-flex items-center gap-1.5 text-xs whitespace-nowrap text-muted">
      <span role="img" aria-label={label} title={label}>
        <Icon aria-hidden className={clsx('size-3.5', tone)} />
      </span>
      <Rating rating={player.rating} provisional={player.provisional} />
      {timing && <Clock seat={seat} status={timing} />}
      <span role="status" className="absolute top-1/2 left-0 z-30 -translate-y-1/2">
        {emote && (
          <span className="block animate-rise rounded-xl rounded-tl-sm bg-parchment px-3 py-1 font-serif text-base font-bold text-night shadow-float">
            <span className="sr-only">{player.name} says: </span>
            {EMOTE_WORDS[emote]}
          </span>
        )}
      </span>
    </span>
  );
}
