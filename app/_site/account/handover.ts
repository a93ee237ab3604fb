import { useEffect } from 'react';
import { useViewer } from '@/app/_kit/api/viewer';
import { guestGame } from '@/app/(solo)/_parts/campaign/guest-game';
import { useGuestWinsHandover } from '@/app/(solo)/_parts/campaign/guest-wins';
import { useDiaryHandover } from '@/app/(solo)/_parts/puzzles/guest-diary';
import { sendKeptCards } from '@/app/(workshop)/_parts/card-drafts';

/** An account's first page takes over all that was done as a guest, so that none of it is left to the next person. */
export function useHandover(): void {
  useGuestWinsHandover();
  useDiaryHandover();
  const isMember = useViewer() !== null;
  useEffect(() => {
    if (!isMember) return;
    // Reading the guest's game moves it to the account. A finished one is of no use there, so drop it.
    if (guestGame.get()?.over) guestGame.set(undefined);
    void sendKeptCards();
  }, [isMember]);
}
