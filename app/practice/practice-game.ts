import * as z from 'zod/mini';
import {
  CURRENT_RULESET,
  deal,
  type Move,
  moveSchema,
  ONLINE_OPTIONS,
  plainCopies,
  type Recipe,
  replay,
  RULESET_1,
  type Ruleset,
  type Seat,
  seededRandom,
  type Setup,
  setupSchema,
} from '@/engine';
import { recipeFor } from '@/engine/bot/decks';
import { BOT_LEVELS, type BotLevel, isBotLevel } from '@/engine/bot/levels';

export interface Choices {
  level: BotLevel;
  /** Ids of recipes. One that is missing is left to chance. */
  ownDeck?: string;
  botDeck?: string;
}

export interface PracticeGame {
  choices: Choices;
  /** Decided the decks and the shuffles, and decides the bot's guesses. */
  seed: number;
  seat: Seat;
  setup: Setup;
  moves: readonly Move[];
}

const FIRST_CHOICES: Choices = { level: 'novice', ownDeck: CURRENT_RULESET.starters[0].id };

const storedGame = z.object({
  choices: z.object({ level: z.enum(BOT_LEVELS), ownDeck: z.optional(z.string()), botDeck: z.optional(z.string()) }),
  seed: z.number(),
  seat: z.literal([0, 1]),
  /** A game saved without one is dealt again from its seed, with the recipes of version 1. */
  setup: z.optional(setupSchema),
  moves: z.array(moveSchema),
});

function dealFrom(ruleset: Ruleset, { choices, seed, seat }: Omit<PracticeGame, 'setup' | 'moves'>): Setup {
  const random = seededRandom(seed);
  const pick = (id: string | undefined): Recipe => recipeFor(ruleset, id, choices.level, random) ?? ruleset.starters[0];
  const own = plainCopies(pick(choices.ownDeck).cards);
  const theirs = plainCopies(pick(choices.botDeck).cards);
  return deal(ruleset, seat === 0 ? [own, theirs] : [theirs, own], ONLINE_OPTIONS, random);
}

/** Null for anything but a game that still replays: storage outlives versions of the site. */
function parseGame(stored: unknown): { game: PracticeGame; finished: boolean } | null {
  const { data } = storedGame.safeParse(stored);
  if (!data) return null;
  const game = { ...data, setup: data.setup ?? dealFrom(RULESET_1, data) };
  try {
    const { ok, state } = replay(game.setup, game.moves);
    return ok ? { game, finished: state.result !== null } : null;
  } catch {
    // It names a card or a version of the rules that this site does not have.
    return null;
  }
}

export function newGame(choices: Choices, seat: Seat): PracticeGame {
  const game = { choices, seat, seed: Math.floor(Math.random() * 2 ** 32), moves: [] };
  return { ...game, setup: dealFrom(CURRENT_RULESET, game) };
}

/** The stored game if it is unfinished and of the level asked for; otherwise a new one like it. */
export function gameToOpen(stored: unknown, askedLevel: string | null): PracticeGame {
  const saved = parseGame(stored);
  const choices = saved?.game.choices ?? FIRST_CHOICES;
  const level = isBotLevel(askedLevel) ? askedLevel : choices.level;
  return saved && !saved.finished && level === choices.level ? saved.game : newGame({ ...choices, level }, 0);
}
