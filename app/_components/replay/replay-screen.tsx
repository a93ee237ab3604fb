'use client';
import { X } from 'lucide-react';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useState } from 'react';
import { useViewer } from '@/app/_api/viewer';
import { describeResult, type Seat } from '@/engine';
import type { Departure } from '../review';
import { Table } from '../table';
import { Button, ButtonLink } from '../ui/button';
import { Loading } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { Controls } from './controls';
import { Details, type DetailsProps } from './details';
import { downloadGame } from './download';
import { useReplay } from './use-replay';
import { useReplayKeys } from './use-replay-keys';

// Most people only watch, and need not load the bot.
const Review = dynamic(async () => (await import('../review')).Review, { ssr: false, loading: () => <Loading /> });
const Excursion = dynamic(async () => (await import('../review')).Excursion, {
  ssr: false,
  loading: () => <Loading />,
});

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 300;

interface ReplayScreenProps extends Omit<DetailsProps, 'replay'> {
  /** These three say how it opens. */
  move?: number;
  bottom?: Seat;
  review?: boolean;
  onClose?: () => void;
}

function Leave({ onClose }: Pick<ReplayScreenProps, 'onClose'>): ReactNode {
  const viewer = useViewer();
  const look = {
    variant: 'ghost',
    size: 'icon',
    'aria-label': 'Close the replay',
    children: <X aria-hidden />,
  } as const;
  return onClose ? <Button {...look} onClick={onClose} /> : <ButtonLink {...look} href={viewer ? '/history' : '/'} />;
}

/** A finished game on the table, filling the window. `game` must have no fault, and keep its identity. */
export function ReplayScreen({ move = 0, bottom = 0, review, onClose, ...details }: ReplayScreenProps): ReactNode {
  const { game, pathTo } = details;
  const replay = useReplay(game, { move, bottom });
  const [panel, setPanel] = useState(review ? 'review' : null);
  const [departure, setDeparture] = useState<Departure | null>(null);
  useReplayKeys(replay.actions, departure === null);

  const path = pathTo?.(replay.move, replay.bottom);
  useEffect(() => {
    if (!path) return;
    const timer = setTimeout(() => history.replaceState(null, '', path), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [path]);

  if (departure) return <Excursion departure={departure} onClose={() => setDeparture(null)} />;

  function depart(to: Departure): void {
    replay.seek(replay.move);
    setDeparture(to);
  }

  const reviewed = (
    <Review
      setup={game.setup}
      moves={game.moves}
      names={game.players}
      seq={replay.move}
      onSeek={replay.seek}
      onDepart={depart}
    />
  );
  return (
    <main className="fixed inset-0 flex bg-night">
      <h1 className="sr-only">Replay: {game.players.join(' against ')}</h1>
      <div className="min-w-0 grow">
        <Table
          speed={replay.speed}
          fill="container"
          view={replay.view}
          moves={replay.moves}
          players={[{ name: game.players[0] }, { name: game.players[1] }]}
          bottom={replay.bottom}
          onLogSelect={replay.seek}
          tools={<Leave onClose={onClose} />}
          notice={
            replay.view.result && (
              <p className="font-display font-bold text-parchment">{describeResult(game.result, game.players)}</p>
            )
          }
          menu={[
            { label: 'Review this game', onSelect: () => setPanel('review') },
            { label: 'Decks and sharing', onSelect: () => setPanel('game') },
            { label: 'Download the game', onSelect: () => downloadGame(game) },
          ]}
          controls={
            <Controls
              replay={replay}
              panelOpen={panel !== null}
              onTogglePanel={() => setPanel(panel ? null : 'game')}
            />
          }
        />
      </div>
      {panel && (
        <aside
          aria-label="Analysis"
          className="relative w-88 shrink-0 animate-appear overflow-y-auto border-line bg-surface px-4 pt-1 pb-4 portrait:absolute portrait:inset-x-0 portrait:bottom-0 portrait:max-h-[62%] portrait:w-auto portrait:rounded-t-2xl portrait:border-t portrait:shadow-float landscape:border-l"
        >
          <Button
            variant="ghost"
            size="icon"
            aria-label="Close the analysis"
            className="absolute top-1 right-2"
            onClick={() => setPanel(null)}
          >
            <X aria-hidden />
          </Button>
          <Tabs
            label="Analysis"
            value={panel}
            onChange={setPanel}
            tabs={[
              { value: 'game', label: 'Game', content: <Details {...details} replay={replay} /> },
              { value: 'review', label: 'Review', content: reviewed },
            ]}
          />
        </aside>
      )}
    </main>
  );
}
