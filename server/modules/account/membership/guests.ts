import type { Services } from '@/server/modules/module';
import { Refusal } from '@/server/platform/refusal';
import { admitsGuests, createGuest, shutOutUnusedGuests, type SignedIn } from '../accounts';
import { notify } from '../inbox';
import { deleteAccount } from './delete';

declare module '../inbox/kinds' {
  interface NoticeKinds {
    /** The name of the guest that the reader was until they signed in. */
    'guest-left': { guest: string };
  }
}

export async function seatGuest({ db, limits, modules }: Services, address: string): Promise<SignedIn> {
  if (!(await admitsGuests(db)))
    throw new Refusal('FORBIDDEN', 'no-guests', 'This site has no guests. Sign up to play.');
  await limits.spend('guest', address);
  return db.transaction(async (tx) => {
    const guest = await createGuest(tx);
    for (const { onGuest } of modules) await onGuest?.(tx, guest.id);
    return guest;
  });
}

/** A guest who signs in to another account cannot take their games along, so its inbox says where they are. */
export async function noteGuestLeft({ db }: Services, before: SignedIn | null, accountId: string): Promise<void> {
  if (before?.guest && before.id !== accountId)
    await db.transaction((tx) => notify(tx, [accountId], { kind: 'guest-left', guest: before.name }));
}

/** A job. */
export async function sweepGuests(services: Services): Promise<void> {
  for (const id of await shutOutUnusedGuests(services.db)) await deleteAccount(services, id);
}
