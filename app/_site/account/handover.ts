import { useEffect } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { visitorGame } from '@/app/(solo)/_parts/campaign/visitor-game';
import { useVisitorWinsHandover } from '@/app/(solo)/_parts/campaign/visitor-wins';
import { useDiaryHandover } from '@/app/(solo)/_parts/puzzles/visitor-diary';
import { sendKeptCards } from '@/app/(workshop)/_parts/card-drafts';

/** An account's first page takes over all that was done as a visitor, so that none of it is left to the next person. */
export function useHandover(): void {
  useVisitorWinsHandover();
  useDiaryHandover();
  const isMember = useViewer() !== null;
  useEffect(() => {
    if (!isMember) return;
    // Reading the visitor's game moves it to the account. A finished one is of no use there, so drop it.
    if (visitorGame.get()?.over) visitorGame.set(undefined);
    void sendKeptCards();
  }, [isMember]);
}
