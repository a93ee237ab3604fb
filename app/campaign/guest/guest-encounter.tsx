'use client';
import { redirect } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import * as z from 'zod/mini';
import { guestGame } from '@/app/_components/solo/guest-game';
import { useHydrated } from '@/app/_components/ui/use-hydrated';
import { Loading } from '@/app/_components/ui/states';
import { moveSchema, replay } from '@/engine';
import { dealForGuest, GUEST_ENCOUNTERS } from '@/engine/solo';
import { GuestTable, type GuestTableProps } from './guest-table';

/** Storage outlives versions of the site, so a game that no longer replays begins again. */
function openKept(): Omit<GuestTableProps, 'onReopen'> | null {
  const game = guestGame.get();
  const encounter = GUEST_ENCOUNTERS.find(({ id }) => id === game?.encounter);
  if (!game || !encounter) return null;
  const setup = dealForGuest(encounter, game);
  const { data: moves } = z.array(moveSchema).safeParse(game.moves);
  const replays = moves && replay(setup, moves).ok;
  return { encounter, setup, game: replays ? { ...game, moves } : { ...game, moves: [], over: false } };
}

function KeptTable({ onReopen }: { onReopen: () => void }): ReactNode {
  const [kept] = useState(openKept);
  if (!kept) redirect('/campaign');
  return <GuestTable {...kept} onReopen={onReopen} />;
}

export function GuestEncounter(): ReactNode {
  const [opened, setOpened] = useState(0);
  return (
    <main className="candlelit min-h-dvh">
      {useHydrated() ? (
        <KeptTable key={opened} onReopen={() => setOpened(opened + 1)} />
      ) : (
        <Loading label="Shuffling" />
      )}
    </main>
  );
}
