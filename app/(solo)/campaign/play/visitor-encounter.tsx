'use client';
import { redirect } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { Loading } from '@/app/_kit/ui/states';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { dealForVisitor, VISITOR_ENCOUNTERS } from '@/engine/solo';
import { visitorGame } from '../../_parts/campaign/visitor-game';
import { VisitorTable, type VisitorTableProps } from './visitor-table';

function openKept(): Omit<VisitorTableProps, 'onReopen'> | null {
  const game = visitorGame.get();
  const encounter = VISITOR_ENCOUNTERS.find(({ id }) => id === game?.encounter);
  if (!game || !encounter) return null;
  return { encounter, game, setup: dealForVisitor(encounter, game) };
}

function KeptTable({ onReopen }: { onReopen: () => void }): ReactNode {
  const [kept] = useState(openKept);
  if (!kept) redirect('/campaign');
  return <VisitorTable {...kept} onReopen={onReopen} />;
}

export function VisitorEncounter(): ReactNode {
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
