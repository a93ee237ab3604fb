'use client';

import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { usePlayer } from '@/app/_kit/api/viewer';
import { Table, type TableMenuItem } from '@/app/_kit/table';
import { otherSeat, type Seat } from '@/engine';
import type { GameReport } from '@/server/modules/game';
import { playerActions } from './actions';
import { EmoteMenu, useMuted } from './emotes';
import { Notice } from './notice';
import { SeatStatus } from './seat-status';
import { useServerSession } from './use-server-session';

/** A tab in the background tells its player when to come back. */
function titleOf({ players, legal, result, seat }: GameReport): string {
  const news = result ? 'Game over' : legal.length > 0 ? 'Your turn' : seat !== null && 'Playing';
  return [news, `${players[0].name} against ${players[1].name}`, 'Sorcery'].filter(Boolean).join(' · ');
}

export interface LiveTableProps {
  initial: GameReport;
  /** An encounter's twist and goal, or a place in a queue. The server draws them, so that the page needs none of the campaign. */
  notes: ReactNode;
  /** What other domains add to the menu, and to the result screen. */
  links: TableMenuItem[];
  afterGame: {
    Details: ComponentType<{ game: GameReport }>;
    NextSteps: ComponentType<{ game: GameReport }>;
    preload: () => Promise<unknown>;
  };
}

export function LiveTable({ initial, notes, links, afterGame }: LiveTableProps): ReactNode {
  const session = useServerSession(initial);
  const { game, status, emotes, connection } = session;
  const { id: gameId, seat, players, result } = game;
  const opponent = seat === null ? undefined : players[otherSeat(seat)];
  const [muted, setMuted] = useMuted(opponent?.name);
  const isGuest = usePlayer()?.guest && seat !== null;
  const [flipped, setFlipped] = useState(false);
  // Preload the after-game panel while the last move animates. The result screen reports a failure to load it.
  useEffect(() => void (result && afterGame.preload().catch(() => undefined)), [result, afterGame]);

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
        session={session}
        players={[side(0), side(1)]}
        bottom={seat ?? (flipped ? 1 : 0)}
        recaps={game.days !== null}
        menu={[
          ...links,
          { label: 'Go to the lobby', href: '/play' },
          ...(isGuest ? [{ label: 'Sign up, and keep this game', href: `/sign-up?next=/game/${gameId}` }] : []),
          ...(seat === null ? [{ label: 'Flip sides', onSelect: () => setFlipped(!flipped) }] : []),
          ...playerActions(game, status),
        ]}
        tools={
          notes ?? (opponent && !opponent.botLevel && <EmoteMenu gameId={gameId} muted={muted} onMute={setMuted} />)
        }
        notice={<Notice game={game} status={status} connection={connection} />}
        result={{ details: <afterGame.Details game={game} />, actions: <afterGame.NextSteps game={game} /> }}
      />
    </>
  );
}
