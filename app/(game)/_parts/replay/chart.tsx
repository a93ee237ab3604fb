import clsx from 'clsx';
import { memo, type ReactNode } from 'react';
import { Scrubber } from '@/app/_kit/ui/scrubber';
import type { Seat } from '@/engine';
import type { Frame } from '@/engine/files';
import { life, type ChartedValue, strength, turnStops } from './timeline';
import type { ReplayPlayback } from './use-replay';

const SEATS = [0, 1] as const;
export const SEAT_COLOURS = ['text-magic', 'text-ember'] as const;

/** One seat's line, with a move to each unit across and the highest value of either seat near the top. */
function points(frames: Frame[], measure: ChartedValue, seat: Seat): string {
  const most = Math.max(1, ...frames.flatMap(({ state }) => state.players.map(measure)));
  return frames
    .map(({ state }, move) => `${move},${(100 - (94 * measure(state.players[seat])) / most).toFixed(1)}`)
    .join(' ');
}

interface PlotProps {
  frames: Frame[];
  shows: 'life' | 'strength' | 'both';
}

const Plot = memo(function Plot({ frames, shows }: PlotProps): ReactNode {
  const last = frames.length - 1;
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${last} 103`}
      preserveAspectRatio="none"
      className="size-full **:[vector-effect:non-scaling-stroke]"
    >
      <path
        d={turnStops(frames)
          .map((move) => `M${move} 0V103`)
          .join('')}
        className="stroke-line/70"
      />
      {SEATS.map((seat) => (
        <g key={seat} className={SEAT_COLOURS[seat]} strokeLinejoin="round">
          {shows !== 'life' && (
            <polygon
              points={`0,100 ${points(frames, strength, seat)} ${last},100`}
              className="fill-current opacity-20"
            />
          )}
          <polyline
            points={points(frames, shows === 'strength' ? strength : life, seat)}
            strokeDasharray={seat === 1 ? '5 2' : undefined}
            className="fill-none stroke-current stroke-2"
          />
        </g>
      ))}
    </svg>
  );
});

interface ChartProps extends Pick<PlotProps, 'shows'> {
  replay: ReplayPlayback;
  label: string;
  className: string;
}

/** Life as lines and board strength as areas, move by move. Dragging across it moves through the game. */
export function Chart({ replay: { frames, move, last, view, seek }, shows, label, className }: ChartProps): ReactNode {
  return (
    <div className={clsx('rounded-md border border-line bg-night/70 px-2', className)}>
      <Scrubber
        label={label}
        value={move}
        valueText={`Move ${move} of ${last}, turn ${view.turn}`}
        max={last}
        onChange={seek}
        className="size-full"
      >
        <Plot frames={frames} shows={shows} />
        <span className="absolute inset-y-0 right-0 bg-night/55" style={{ left: `${(100 * move) / last}%` }}>
          <span className="absolute -inset-y-1 -left-0.5 w-1 rounded-full bg-gold-bright shadow-glow" />
        </span>
      </Scrubber>
    </div>
  );
}
