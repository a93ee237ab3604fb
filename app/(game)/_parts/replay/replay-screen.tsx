'use client';
import { X } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { useStored } from '@/app/_kit/storage/stored';
import { Table } from '@/app/_kit/table';
import { Button } from '@/app/_kit/ui/button';
import { onDemand } from '@/app/_kit/ui/on-demand';
import { Tabs } from '@/app/_kit/ui/tabs';
import { useAddress } from '@/app/_kit/ui/use-address';
import { describeResult, type Seat } from '@/engine';
import type { GameRecord } from '@/engine/files';
import { keptSideGame } from '../review/side-game';
import { REPLAY_ADDRESS } from './address';
import { Controls } from './controls';
import { Details, type DetailsProps } from './details';
import { downloadGame } from './download';
import { useReplay } from './use-replay';
import { useReplayKeys } from './use-replay-keys';

// Most people only watch, and need not load the bot.
const Review = onDemand(async () => (await import('../review')).Review);
const Excursion = onDemand(async () => (await import('../review')).Excursion);

export interface MissedWinProps {
  game: GameRecord;
  /** How many of the game's moves come before the position. */
  seq: number;
  onClose: () => void;
}

export interface ReplayScreenProps extends Omit<DetailsProps, 'replay'> {
  /** Unless the address names a side. */
  bottom?: Seat;
  /** Poses a win that the review found, as a puzzle. Puzzles are another domain's, so the page hands this in. */
  MissedWin: ComponentType<MissedWinProps>;
  onClose: () => void;
}

/** A finished game on the table, filling the window. `game` must be valid, and the same object in every render. */
export function ReplayScreen({ bottom = 0, MissedWin, onClose, ...details }: ReplayScreenProps): ReactNode {
  const { game } = details;
  const replay = useReplay(game, bottom);
  const [{ review, play, puzzle }, setAddress] = useAddress(REPLAY_ADDRESS);
  const [detailsOpen, setDetailsOpen] = useState(false);
  const panel = review ? 'review' : detailsOpen ? 'game' : undefined;
  const kept = useStored(keptSideGame);
  const sideGame = kept?.hash === game.hash ? kept : undefined;
  const posed = puzzle !== null && puzzle >= 0 && puzzle < game.moves.length;
  useReplayKeys(replay.actions, !(play && sideGame) && !posed);

  if (posed)
    return <MissedWin key={puzzle} game={game} seq={puzzle} onClose={() => setAddress({ puzzle: null }, 'push')} />;
  if (play && sideGame) {
    return <Excursion game={game} sideGame={sideGame} onClose={() => setAddress({ play: false }, 'push')} />;
  }

  function setPanel(to: string | null): void {
    setDetailsOpen(to === 'game');
    setAddress({ review: to === 'review' });
  }

  function playOn(): void {
    replay.pause();
    setAddress({ play: true }, 'push');
  }

  function solve(seq: number): void {
    replay.pause();
    setAddress({ puzzle: seq }, 'push');
  }

  const reviewed = (
    <Review game={game} seq={replay.move} sideGame={sideGame} onSeek={replay.seek} onPlay={playOn} onSolve={solve} />
  );
  return (
    <main className="fixed inset-0 flex bg-night portrait:flex-col">
      <h1 className="sr-only">Replay: {game.players.join(' against ')}</h1>
      <div className="min-h-0 min-w-0 grow basis-0">
        <Table
          speed={replay.speed}
          fill="container"
          session={replay}
          players={[{ name: game.players[0] }, { name: game.players[1] }]}
          bottom={replay.bottom}
          onLogSelect={replay.seek}
          tools={
            <Button variant="ghost" size="icon" aria-label="Close the replay" onClick={onClose}>
              <X aria-hidden />
            </Button>
          }
          notice={
            replay.view.result && (
              <p className="font-display font-bold wrap-anywhere text-parchment">
                {describeResult(game.result, game.players)}
              </p>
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
              panelOpen={panel !== undefined}
              onTogglePanel={() => setPanel(panel ? null : 'game')}
            />
          }
        />
      </div>
      {panel && (
        <aside
          aria-label="Analysis"
          className="relative w-88 shrink-0 animate-appear overflow-y-auto border-line bg-surface px-4 pt-1 pb-4 portrait:h-[40%] portrait:w-auto portrait:border-t landscape:border-l"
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
