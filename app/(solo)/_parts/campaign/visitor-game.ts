import * as z from 'zod/mini';
import { savedGame } from '@/app/_kit/session/saved-game';
import { stored } from '@/app/_kit/storage/stored';
import { CURRENT_RULESET } from '@/engine';

const schema = savedGame({
  encounter: z.string(),
  rulesVersion: z.optional(z.int()),
  starter: z.string(),
  seed: z.number(),
});

export type KeptGame = z.infer<typeof schema>;

/** The encounter that a visitor is playing, or played last. If they sign up or in, they finish it in the browser. */
export const visitorGame = stored('sorcery.campaign-game', schema);

export function newVisitorGame(encounter: string, starter: string): KeptGame {
  return {
    encounter,
    rulesVersion: CURRENT_RULESET.version,
    starter,
    seed: Math.floor(Math.random() * 2 ** 31),
    moves: [],
    over: false,
  };
}
