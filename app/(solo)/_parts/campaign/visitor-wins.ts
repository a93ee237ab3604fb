import * as z from 'zod/mini';
import { api, codeOf, type Inputs, queryClient, trpc } from '@/app/_kit/api/client';
import { storedList } from '@/app/_kit/storage/stored';
import { type Handover, useHandOver } from '@/app/_kit/storage/use-hand-over';
import { toast } from '@/app/_kit/ui/toast';
import { counted } from '@/engine/text';

const win = z.object({
  encounter: z.string(),
  rulesVersion: z.optional(z.int()),
  starter: z.string(),
  seed: z.number(),
  commands: z.array(z.unknown()),
  goalMet: z.boolean(),
});

/** A visitor's best win in each encounter. `goalMet` is only for the map: the server judges the commands. */
export const visitorWins = storedList('sorcery.campaign-wins', win, ({ encounter }) => encounter);

async function claim(wins: z.infer<typeof win>[]): Promise<void> {
  const games = wins.map(({ encounter, rulesVersion, starter, seed, commands }) => ({
    encounter,
    rulesVersion,
    starter,
    seed,
    commands,
  }));
  // Parsing commands here would put the engine on every page, and the server does it anyway.
  const { kept, paid } = await api.campaign.claim
    .mutate({ games } as Inputs['campaign']['claim'])
    .catch((error: unknown) => {
      if (codeOf(error) === 'BAD_REQUEST') return { kept: [], paid: [] };
      throw error;
    });
  await queryClient.resetQueries(trpc.campaign.pathFilter());
  const lost = games.length - kept.length;
  if (paid.length > 0)
    toast(`Your account now has ${counted(paid.length, 'more campaign win')}, and the prizes.`, 'good');
  if (lost > 0) toast(`${counted(lost, 'campaign win')} could not be checked, and must be won again.`, 'danger');
}

export function useVisitorWinsHandover(): Handover {
  return useHandOver('wins', visitorWins, claim);
}
