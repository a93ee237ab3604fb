import * as z from 'zod/mini';
import { stored } from '../ui/stored';

const schema = z.object({
  encounter: z.string(),
  starter: z.string(),
  seed: z.number(),
  /** Parsed as the table opens, because doing so here would put the engine on every page. */
  moves: z.array(z.unknown()),
  over: z.boolean(),
});

export type KeptGame = z.infer<typeof schema>;

/** The encounter that a guest is playing, or played last. If they sign up or in, they finish it in the browser. */
export const guestGame = stored('sorcery.campaign-game', schema);

export function newGuestGame(encounter: string, starter: string): KeptGame {
  return { encounter, starter, seed: Math.floor(Math.random() * 2 ** 31), moves: [], over: false };
}
