import * as z from 'zod/mini';
import { type SavedGame, savedGame } from '@/app/_kit/session/saved-game';
import { storedForAll } from '@/app/_kit/storage/stored';
import {
  deal,
  type Move,
  moveSchema,
  onlineOptions,
  plainCopies,
  type Recipe,
  replay,
  RULESET_1,
  type Seat,
  seededRandom,
  type Setup,
  setupSchema,
} from '@/engine';
import { recipeFor } from '@/engine/bot/decks';
import { BOT_LEVELS, type BotLevel } from '@/engine/bot/levels';
import { type Format, FORMATS } from '@/engine/collection';

/** Practice deals ready-made decks, with which the other formats would be the same as Open. */
export const PRACTICE_FORMATS = ['open', 'classic'] as const;

export interface Choices {
  level: BotLevel;
  format: (typeof PRACTICE_FORMATS)[number];
  /** Ids of recipes. One that is missing is left to chance. */
  ownDeck?: string;
  botDeck?: string;
}

export interface PracticeGame extends SavedGame {
  choices: Choices;
  /** Decided the decks and the shuffles, and decides the bot's guesses. */
  seed: number;
  seat: Seat;
  setup: Setup;
  moves: Move[];
}

const FIRST_CHOICES: Choices = { level: 'novice', format: 'open', ownDeck: FORMATS.open.starters[0].id };

const storedGame = savedGame({
  choices: z.object({
    level: z.enum(BOT_LEVELS),
    format: z._default(z.enum(PRACTICE_FORMATS), 'open'),
    ownDeck: z.optional(z.string()),
    botDeck: z.optional(z.string()),
  }),
  seed: z.number(),
  seat: z.literal([0, 1]),
  /** A game saved without one is dealt again from its seed, with the recipes of version 1. */
  setup: z.optional(setupSchema),
});

/** Read it with `gameToOpen`. It is the browser's own, because with no network a page cannot know who is signed in. */
export const keptGame = storedForAll('sorcery:practice', storedGame);

function dealFrom(
  format: Pick<Format, 'ruleset' | 'starters' | 'archetypes'>,
  { choices, seed, seat }: Pick<PracticeGame, 'choices' | 'seed' | 'seat'>,
): Setup {
  const random = seededRandom(seed);
  const pick = (id: string | undefined): Recipe => recipeFor(format, id, choices.level, random) ?? format.starters[0];
  const own = plainCopies(pick(choices.ownDeck).cards);
  const theirs = plainCopies(pick(choices.botDeck).cards);
  return deal(format.ruleset, seat === 0 ? [own, theirs] : [theirs, own], onlineOptions(format.ruleset), random);
}

/** Null for anything but a game that still replays: storage outlives versions of the site. */
function parseGame(kept: unknown): { game: PracticeGame; finished: boolean } | null {
  const { data } = storedGame.safeParse(kept);
  const { data: moves } = z.array(moveSchema).safeParse(data?.moves);
  if (!data || !moves) return null;
  const game = { ...data, moves, setup: data.setup ?? dealFrom({ ...RULESET_1, ruleset: RULESET_1 }, data) };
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
  return { ...game, setup: dealFrom(FORMATS[choices.format], game) };
}

/**
 * The kept game, or else a new one like it. A finished one is opened only if that is asked for. Asking for another
 * level replaces only a game in which the player has yet to move.
 */
export function gameToOpen(kept: unknown, asked: { level?: BotLevel | null; finished?: boolean } = {}): PracticeGame {
  const saved = parseGame(kept);
  const choices = saved?.game.choices ?? FIRST_CHOICES;
  const level = asked.level ?? choices.level;
  const wanted = saved && (saved.finished ? asked.finished : level === choices.level || takenBack(saved.game) !== null);
  return wanted ? saved.game : newGame({ ...choices, level }, 0);
}

/** The moves before the player's last one, or null if they have made none. */
export function takenBack({ seat, moves }: { seat: Seat; moves: readonly Move[] }): Move[] | null {
  const last = moves.findLastIndex(({ author }) => author === seat);
  return last < 0 ? null : moves.slice(0, last);
}
