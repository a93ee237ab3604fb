'use client';

import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/ui/states';
import { useStored } from '@/app/_components/ui/stored';
import { keptCards } from '@/app/_components/workshop/kept-cards';

export function Unsent({ id }: { id: string }): ReactNode {
  return (
    useStored(keptCards.item(id)) && <Notice>Your last changes are not saved yet, so they are not shown here.</Notice>
  );
}
