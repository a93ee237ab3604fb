import { useEffect } from 'react';
import * as z from 'zod/mini';
import { api, type Inputs, queryClient, trpc } from '@/app/_api/client';
import { counted } from '@/engine/text';
import { stored } from '../ui/stored';
import { toast } from '../ui/toast';

/** A guest's best win in each encounter. `goalMet` is only for the map: the server judges the commands. */
export const guestWins = stored(
  'sorcery.campaign-wins',
  z.array(
    z.object({
      encounter: z.string(),
      starter: z.string(),
      seed: z.number(),
      commands: z.array(z.unknown()),
      goalMet: z.boolean(),
    }),
  ),
);

async function claim(): Promise<void> {
  const games = guestWins.get();
  if (!games) return;
  // Parsing commands here would put the engine on every page, and the server does it anyway.
  const { kept } = await api.campaign.claim.mutate({ games } as Inputs['campaign']['claim']);
  guestWins.set(undefined);
  void queryClient.resetQueries(trpc.campaign.pathFilter());
  const lost = games.length - kept.length;
  if (kept.length > 0)
    toast(`Your ${counted(kept.length, 'campaign win')} and the prizes are now in your account.`, 'good');
  if (lost > 0) toast(`${counted(lost, 'campaign win')} could not be checked, and must be won again.`, 'danger');
}

/** Hands the wins that this browser holds to the account. After a failure they stay, for the next page load. */
export function useClaimGuestWins(): void {
  useEffect(() => void claim().catch(() => undefined), []);
}
