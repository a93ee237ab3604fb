import type { ReactNode } from 'react';
import { LazyMissedWin } from '@/app/(solo)/_parts/puzzles/lazy-missed-win';
import { FileDrop } from './file-drop';

export default function ReplayLayout({ children }: { children: ReactNode }): ReactNode {
  return <FileDrop MissedWin={LazyMissedWin}>{children}</FileDrop>;
}
