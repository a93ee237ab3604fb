'use client';

import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { otherSeat, type Seat } from '@/engine';
import { api } from '@/app/_api/client';

import { Table } from '@/app/_components/table';
import { toast, toastError } from '@/app/_components/ui/toast';
import type { GameReport } from '@/server/features/players';
import { GameDetails, NextSteps } from './after-game';
import { DrawOffer } from './draw-offer';
import { EmoteMenu } from './emotes';
import { SeatStatus } from './seat-status';
import { useAsides } from './use-asides';
import { useLiveGame } from './use-live-game';

/** A tab in the background tells its player when to come back. */
function useTurnInTitle({ players, legal, result, seat }: GameReport): void {
  const match = `${players[0].name} against ${players[1].name} · Sorcery`;
  const news = result ? 'Game over' : legal.length > 0 ? 'Your turn' : seat !== null && 'Playing';
  useEffect(() => {
    document.title = news ? `${news} · ${match}` : match;
  }, [news, match]);
}

export function LiveTable({ initial }: { initial: GameReport }): ReactNode {
  const { game, connected, submit } = useLiveGame(initial);
  const { id: gameId, seat, players, result } = game;
  const { status, emotes } = useAsides(gameId);

  const [muted, setMuted] = useState(false);
  const [flipped, setFlipped] = useState(false);
  const moves = useMemo(() => game.log.map((events, seq) => ({ seq, events })), [game.log]);
  useTurnInTitle(game);

  const playing = seat !== null && !result;
  const againstPerson = seat !== null && game.mode !== 'bot';
  const offer = result ? null : (status?.drawOffer ?? null);

  const side = (at: Seat) => ({
    name: players[at].name,
    status: (
      <SeatStatus
        seat={at}
        player={players[at]}
        timing={game.clock && !result ? status : undefined}
        connected={at === seat ? connected : status?.connected[at]}
        emote={muted && at !== seat ? undefined : emotes[at]}
      />
    ),
  });

  function notice(): ReactNode {
    if (!connected && !result) return 'Connection lost. Reconnecting, and no move will be lost.';
    return playing && offer === otherSeat(seat) ? <DrawOffer gameId={gameId} /> : undefined;
  }

  const offerDraw = {
    label: offer === seat ? 'Draw offered' : 'Offer a draw',
    disabled: offer !== null,
    onSelect: () =>
      void api.game.offerDraw.mutate({ gameId }).then(() => toast('You have offered a draw.'), toastError),
  };
  const concede = {
    label: 'Concede',
    danger: true,
    confirm: 'Concede this game?',
    onSelect: () => void api.game.concede.mutate({ gameId }).catch(toastError),
  };

  return (
    <Table
      view={game.view}
      moves={moves}
      players={[side(0), side(1)]}
      bottom={seat ?? (flipped ? 1 : 0)}
      onCommand={seat === null ? undefined : submit}
      menu={[
        { label: 'Go to the lobby', href: '/play' },
        ...(seat === null ? [{ label: 'Flip sides', onSelect: () => setFlipped(!flipped) }] : []),
        ...(playing && againstPerson ? [offerDraw] : []),
        ...(playing ? [concede] : []),
      ]}
      tools={againstPerson && <EmoteMenu gameId={gameId} muted={muted} onMute={setMuted} />}
      notice={notice()}
      result={{ details: <GameDetails game={game} />, actions: <NextSteps game={game} /> }}
    />
  );
}
