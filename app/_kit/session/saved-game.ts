// The one form in which the browser keeps a game that it runs: the moves, beside whatever its page needs to set it up.
import * as z from 'zod/mini';

const progress = {
  /** The moves are parsed when the table opens, because parsing them here would put the engine on every page. */
  moves: z.array(z.unknown()),
  over: z.optional(z.boolean()),
};

export type SavedGame = z.infer<z.ZodMiniObject<typeof progress>>;

/** The schema of a saved game that holds these facts about its setup. */
export function savedGame<Facts extends z.core.$ZodShape>(facts: Facts): z.ZodMiniObject<Facts & typeof progress> {
  return z.object({ ...facts, ...progress });
}
