'use client';

import type { ReactNode } from 'react';
import { useStored } from '@/app/_kit/storage/stored';
import { Notice } from '@/app/_kit/ui/states';
import { keptCards } from '@/app/(workshop)/_parts/kept-cards';

export function Unsent({ id }: { id: string }): ReactNode {
  return (
    useStored(keptCards.item(id)) && <Notice>Your last changes are not saved yet, so they are not shown here.</Notice>
  );
}
