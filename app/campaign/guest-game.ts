import * as z from 'zod/mini';
import { moveSchema } from '@/engine';
import { stored } from '../_components/ui/stored';

const schema = z.object({
  encounter: z.string(),
  starter: z.string(),
  seed: z.number(),
  moves: z.array(moveSchema),
  over: z.boolean(),
});

export type KeptGame = z.infer<typeof schema>;

/** The encounter that a guest is playing, or played last. */
export const guestGame = stored('sorcery.campaign-game', schema);

export function startGuestGame(encounter: string, starter: string): void {
  guestGame.set({ encounter, starter, seed: Math.floor(Math.random() * 2 ** 31), moves: [], over: false });
}
