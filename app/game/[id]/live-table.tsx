'use client';

import { type ReactNode, useEffect, useState } from 'react';
import { otherSeat, type Seat } from '@/engine';
import { eventLinks } from '@/app/_components/events/event-links';
import { Table } from '@/app/_components/table';
import { onDemand } from '@/app/_components/ui/on-demand';
import type { GameReport } from '@/server/features/players';
import { playerActions } from './actions';
import { EmoteMenu, useMuted } from './emotes';
import { Notice } from './notice';
import { SeatStatus } from './seat-status';
import { useLiveGame } from './use-live-game';
import { useSubmit } from './use-submit';

// Rewards, rematches and the campaign are of no use until the game is over.
const loadAfterGame = () => import('./after-game');
const GameDetails = onDemand(async () => (await loadAfterGame()).GameDetails);
const NextSteps = onDemand(async () => (await loadAfterGame()).NextSteps);

/** A tab in the background tells its player when to come back. */
function titleOf({ players, legal, result, seat }: GameReport): string {
  const news = result ? 'Game over' : legal.length > 0 ? 'Your turn' : seat !== null && 'Playing';
  return [news, `${players[0].name} against ${players[1].name}`, 'Sorcery'].filter(Boolean).join(' · ');
}

interface LiveTableProps {
  initial: GameReport;
  /** An encounter's twist and goal. The server draws them, so that the page needs none of the campaign. */
  notes: ReactNode;
}

export function LiveTable({ initial, notes }: LiveTableProps): ReactNode {
  const { game, status, emotes, connection, poll } = useLiveGame(initial);
  const { id: gameId, seat, players, result } = game;
  const submit = useSubmit(gameId, poll);
  const opponent = seat === null ? undefined : players[otherSeat(seat)];
  const [muted, setMuted] = useMuted(opponent?.name);
  const [flipped, setFlipped] = useState(false);
  // It arrives while the last blow is being shown. The result screen tells of a failure.
  useEffect(() => void (result && loadAfterGame().catch(() => undefined)), [result]);

  const side = (at: Seat) => ({
    name: players[at].name,
    portrait: players[at].character ?? players[at].portrait,
    cardBack: players[at].cardBack,
    status: (
      <SeatStatus
        seat={at}
        player={players[at]}
        timing={(game.clock || game.days) && !result ? status : undefined}
        byDays={game.days !== null}
        connected={at === seat ? connection !== 'lost' : status?.connected[at]}
        emote={muted && at !== seat ? undefined : emotes[at]}
      />
    ),
  });

  return (
    <>
      <title>{titleOf(game)}</title>
      <Table
        view={game.view}
        moves={game.log}
        players={[side(0), side(1)]}
        bottom={seat ?? (flipped ? 1 : 0)}
        onCommand={seat === null ? undefined : submit}
        outbox={seat === null ? undefined : `${gameId}.${seat}`}
        recaps={game.days !== null}
        menu={[
          ...eventLinks(game.terms),
          { label: 'Go to the lobby', href: '/play' },
          ...(seat === null ? [{ label: 'Flip sides', onSelect: () => setFlipped(!flipped) }] : []),
          ...playerActions(game, status),
        ]}
        tools={
          notes ?? (opponent && !opponent.botLevel && <EmoteMenu gameId={gameId} muted={muted} onMute={setMuted} />)
        }
        notice={<Notice game={game} status={status} connection={connection} />}
        result={{ details: <GameDetails game={game} />, actions: <NextSteps game={game} /> }}
      />
    </>
  );
}
