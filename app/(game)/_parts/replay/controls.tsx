import clsx from 'clsx';
import {
  ArrowUpDown,
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  Eye,
  EyeClosed,
  EyeOff,
  Pause,
  Play,
  Telescope,
} from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Chart } from './chart';
import type { ReplayAction, ReplayPlayback } from './use-replay';

const HANDS = {
  both: { label: 'Hands: both shown', icon: <Eye aria-hidden /> },
  near: { label: 'Hands: only the near one shown', icon: <EyeClosed aria-hidden /> },
  none: { label: 'Hands: both hidden', icon: <EyeOff aria-hidden /> },
};

/** A clicked button must not take the focus, or the space bar would press it again instead of playing. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

interface ControlsProps {
  replay: ReplayPlayback;
  panelOpen: boolean;
  onTogglePanel: () => void;
}

export function Controls({ replay, panelOpen, onTogglePanel }: ControlsProps): ReactNode {
  const { move, last, view, playing, speed, hands, actions } = replay;
  const button = (action: ReplayAction, label: string, content: ReactNode, spent = false): ReactNode => (
    <Button
      variant={action === 'play' ? 'primary' : 'ghost'}
      size="icon"
      aria-label={label}
      title={label}
      aria-disabled={spent}
      className="text-base aria-disabled:opacity-40 @max-md:w-auto @max-md:min-w-0 @max-md:flex-1"
      onMouseDown={keepFocus}
      onClick={actions[action]}
    >
      {content}
    </Button>
  );
  return (
    <div role="group" aria-label="Replay controls" className="@container">
      <div className="flex flex-wrap items-center gap-y-1 px-2 py-1.5 @2xl:flex-nowrap @2xl:gap-x-0.5">
        {button('previousTurn', 'Previous turn', <ChevronsLeft aria-hidden />, move === 0)}
        {button('previous', 'Previous move', <ChevronLeft aria-hidden />, move === 0)}
        {button('play', playing ? 'Pause' : 'Play', playing ? <Pause aria-hidden /> : <Play aria-hidden />)}
        {button('next', 'Next move', <ChevronRight aria-hidden />, move === last)}
        {button('nextTurn', 'Next turn', <ChevronsRight aria-hidden />, move === last)}
        {/* On a phone with the panel open, the board needs the room, and the panel has its own chart. */}
        <div
          className={clsx(
            'flex min-w-0 grow items-center gap-3 @max-2xl:order-first @max-2xl:basis-full @2xl:mx-2',
            panelOpen && 'portrait:@max-2xl:hidden',
          )}
        >
          <Chart replay={replay} shows="both" label="Move" className="h-9 min-w-0 grow @2xl:h-11" />
          <p className="w-16 shrink-0 text-xs leading-tight whitespace-nowrap text-muted tabular-nums">
            <span className="block font-semibold text-ink">Turn {view.turn}</span> {move} / {last}
          </p>
        </div>
        {button('speed', `Speed: ${speed}×`, <span className="text-sm">{speed === 0.5 ? '½' : speed}×</span>)}
        {button('flip', 'Flip sides', <ArrowUpDown aria-hidden />)}
        {button('hands', HANDS[hands].label, HANDS[hands].icon)}
        <Button aria-expanded={panelOpen} className="ml-auto px-3!" onMouseDown={keepFocus} onClick={onTogglePanel}>
          <Telescope aria-hidden /> <span className="@max-md:sr-only">Analyse</span>
        </Button>
      </div>
    </div>
  );
}
