import { useEffect } from 'react';
import { useDiaryHandover } from '../puzzles/guest-diary';
import { guestGame } from '../solo/guest-game';
import { useGuestWinsHandover } from '../solo/guest-wins';
import { sendKeptCards } from '../workshop/card-drafts';

/** An account's first page takes over all that was done as a guest, so that none of it is left to the next person. */
export function useHandover(): void {
  useGuestWinsHandover();
  useDiaryHandover();
  useEffect(() => {
    // Reading the game makes it the account's. Only an unfinished one is of use there.
    if (guestGame.get()?.over) guestGame.set(undefined);
    void sendKeptCards();
  }, []);
}
