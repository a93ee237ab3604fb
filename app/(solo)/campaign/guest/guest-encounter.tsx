'use client';
import { redirect } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Loading } from '@/app/_kit/ui/states';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { dealForGuest, GUEST_ENCOUNTERS } from '@/engine/solo';
import { guestGame } from '../../_parts/campaign/guest-game';
import { GuestTable, type GuestTableProps } from './guest-table';

function openKept(): Omit<GuestTableProps, 'onReopen'> | null {
  const game = guestGame.get();
  const encounter = GUEST_ENCOUNTERS.find(({ id }) => id === game?.encounter);
  if (!game || !encounter) return null;
  return { encounter, game, setup: dealForGuest(encounter, game) };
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
