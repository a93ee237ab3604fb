import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { LocalTime } from '@/app/_kit/ui/local-time';
import { describeDuration } from '@/app/_kit/ui/time';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { counted } from '@/engine/text';
import type { HistoryGame } from '@/server/modules/game';
import { openedFrom } from './opened-from';
import { RatingChange } from './rating-change';
import { replayPath } from './replay-path';
import { howItEnded, MODES, OUTCOMES, SEATS } from './wording';

const TONES = { win: 'text-good', loss: 'text-danger', draw: 'text-parchment', aborted: 'text-faint' };
const SMALL = 'block text-xs text-muted';

export function GameRow({ game }: { game: HistoryGame }): ReactNode {
  const { id, result, opponent, deck, seat, turns, seconds, ratingChange, endedAt } = game;
  return (
    <li className="relative grid grid-cols-[5.5rem_minmax(0,1fr)_2.25rem_2.25rem] items-center gap-x-2 gap-y-1.5 border-t border-line/70 py-3 pr-1 pl-4 text-sm hover:bg-gold/5 md:grid-cols-[8rem_minmax(0,1fr)_minmax(0,1fr)_6rem_3rem_10rem_auto] md:gap-x-4">
      <span aria-hidden className={clsx('absolute inset-y-3 left-0 w-1 rounded-full bg-current', TONES[result])} />
      <Link
        href={replayPath(id, seat)}
        onClick={() => openedFrom.set({ gameId: id, path: location.pathname + location.search })}
        className="after:absolute after:inset-0"
      >
        <span className={clsx('font-display text-base font-bold', TONES[result])}>{OUTCOMES[result]}</span>{' '}
        <span className={SMALL}>{howItEnded(game)}</span>
        <span className="sr-only"> against {opponent.name}: replay</span>
      </Link>
      <div className="min-w-0 max-md:col-span-2">
        <span className="block wrap-anywhere *:relative *:whitespace-normal">
          {opponent.hasProfile ? <PlayerName name={opponent.name} /> : opponent.name}
        </span>
        <span className={SMALL}>{MODES[game.mode]}</span>
      </div>
      <div className="min-w-0 max-md:col-start-2 max-md:row-start-2 max-[24rem]:col-end-5">
        <span className="block truncate max-md:text-xs">{deck.name}</span>
        <span className={SMALL}>Went {SEATS[seat].toLowerCase()}</span>
      </div>
      <div className="max-md:row-start-2 max-md:text-xs">
        {counted(turns, 'turn')}
        <span className={SMALL}>{describeDuration(seconds)}</span>
      </div>
      <span className="text-right max-md:col-start-4 max-md:row-start-1">
        <RatingChange change={ratingChange} />
      </span>
      <LocalTime
        at={endedAt}
        className="text-right text-xs text-muted max-md:col-span-2 max-[24rem]:col-span-full! max-[24rem]:text-left"
      />
      <ChevronRight aria-hidden className="size-4 text-gold max-md:hidden" />
    </li>
  );
}
