import clsx from 'clsx';
import { Download, Layers, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedDeckPath } from '@/app/_kit/card/deck-path';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { CopyButton } from '@/app/_kit/ui/copy-button';
import { localTime } from '@/app/_kit/ui/time';
import { PlayerName } from '@/app/(account)/_parts/player-name';
import { describeResult, otherSeat, type Seat } from '@/engine';
import { deckOf, type GameRecord } from '@/engine/files';
import { counted } from '@/engine/text';
import type { ReplayPlayer } from '@/server/modules/game';
import { RatingChange } from '../history/rating-change';
import { againstPath } from './against-path';
import { Chart, SEAT_COLOURS } from './chart';
import { downloadGame } from './download';
import { life, type ChartedValue, strength } from './timeline';
import type { ReplayPlayback } from './use-replay';
import { KEY_GUIDE } from './use-replay-keys';

export interface DetailsProps {
  game: GameRecord;
  replay: ReplayPlayback;
  /** What the site knows of the players of a game that it stores. */
  players?: readonly [ReplayPlayer, ReplayPlayer];
  /** The path that opens this game at a move. */
  pathTo?: (move: number, bottom: Seat) => string;
}

function Player({ game, players, seat }: DetailsProps & { seat: Seat }): ReactNode {
  const name = game.players[seat];
  const known = players?.[seat];
  const deck = deckOf(game, seat);
  return (
    <li className="flex items-center gap-2.5">
      <span
        aria-hidden
        className={clsx('w-5 shrink-0 border-t-2', seat === 1 && 'border-dashed', SEAT_COLOURS[seat])}
      />
      <div className="min-w-0 grow">
        <p translate="no" className="truncate font-medium">
          {known?.hasProfile ? <PlayerName name={name} /> : name}
        </p>
        <p className="flex gap-1.5 text-xs text-muted">
          {known?.rating} <RatingChange change={known?.ratingChange ?? null} />
          <span className="truncate">{deck ? (known?.deckName ?? counted(deck.length, 'card')) : 'Private deck'}</span>
        </p>
      </div>
      {deck && deck.length > 0 && (
        <ButtonLink
          size="sm"
          href={sharedDeckPath({
            name: known?.deckName ?? undefined,
            cards: deck,
            sorcerer: game.setup.decks[seat].sorcerer,
          })}
          aria-label={`Copy deck of ${name}`}
        >
          <Layers aria-hidden /> Copy deck
        </ButtonLink>
      )}
    </li>
  );
}

function Figure({
  replay,
  shows,
  title,
  measure,
}: {
  replay: ReplayPlayback;
  shows: 'life' | 'strength';
  title: string;
  measure: ChartedValue;
}): ReactNode {
  const [first, second] = replay.frames[replay.move]?.state.players.map(measure) ?? [];
  return (
    <figure>
      <figcaption className="mb-1.5 flex items-baseline gap-1.5">
        <span className="eyebrow grow">{title}</span>
        <strong className={SEAT_COLOURS[0]}>{first}</strong> <span className="text-faint">to</span>{' '}
        <strong className={SEAT_COLOURS[1]}>{second}</strong>
      </figcaption>
      <Chart replay={replay} shows={shows} label={title} className="h-20" />
    </figure>
  );
}

/** Who played and with what, how the game went, and the ways to pass it on. */
export function Details(props: DetailsProps): ReactNode {
  const { game, replay, pathTo } = props;
  const other = otherSeat(replay.bottom);
  const against = againstPath(game.setup.decks[other], props.players?.[other].deckName);
  const facts = [
    game.mode,
    counted(replay.frames.at(-1)?.state.turn ?? 0, 'turn'),
    game.endedAt && localTime(game.endedAt),
  ];
  return (
    <div className="flex flex-col gap-4 text-sm">
      <div>
        <h2 className="font-display text-lg/tight font-bold wrap-anywhere text-gold-bright">
          {describeResult(game.result, game.players)}
        </h2>
        <p className="text-xs text-muted first-letter:uppercase">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <ul className="flex flex-col gap-2.5">
        <Player {...props} seat={0} />
        <Player {...props} seat={1} />
      </ul>
      {against && (
        <ButtonLink size="sm" href={against}>
          <Swords aria-hidden /> <span className="truncate">Play against {game.players[other]}’s deck</span>
        </ButtonLink>
      )}
      <Figure replay={replay} shows="life" title="Life" measure={life} />
      <Figure replay={replay} shows="strength" title="Board strength" measure={strength} />
      <p className="-mt-2 text-xs text-faint">The attack and defence of a player’s minions, added up.</p>
      <div className="flex flex-wrap gap-2 *:grow">
        {pathTo && (
          <CopyButton size="sm" text={() => location.origin + pathTo(replay.move, replay.bottom)}>
            Link to this move
          </CopyButton>
        )}
        <Button size="sm" onClick={() => downloadGame(game)}>
          <Download aria-hidden /> Download
        </Button>
      </div>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 border-t border-line pt-3 text-xs text-muted pointer-coarse:hidden">
        {KEY_GUIDE.map(([keys, does]) => (
          <div key={keys} className="contents">
            <dt className="font-semibold text-ink">{keys}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
