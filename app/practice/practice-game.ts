import {
  deal,
  type Move,
  ONLINE_OPTIONS,
  parseMove,
  plainCopies,
  type Recipe,
  replay,
  type Seat,
  seededRandom,
  type Setup,
  STARTER_DECKS,
} from '@/engine';
import { recipeFor } from '@/engine/bot/decks';
import { type BotLevel, isBotLevel } from '@/engine/bot/levels';

export interface Choices {
  level: BotLevel;
  /** Ids of recipes. One that is missing is left to chance. */
  ownDeck?: string;
  botDeck?: string;
}

export interface PracticeGame {
  choices: Choices;
  /** Decides the decks, the shuffles and the bot's guesses. */
  seed: number;
  seat: Seat;
  moves: readonly Move[];
}

export const FIRST_CHOICES: Choices = { level: 'novice', ownDeck: STARTER_DECKS[0].id };

export function setupOf({ choices, seed, seat }: Omit<PracticeGame, 'moves'>): Setup {
  const random = seededRandom(seed);
  const pick = (id: string | undefined): Recipe => recipeFor(id, choices.level, random) ?? STARTER_DECKS[0];
  const own = plainCopies(pick(choices.ownDeck).cards);
  const theirs = plainCopies(pick(choices.botDeck).cards);
  return deal(seat === 0 ? [own, theirs] : [theirs, own], ONLINE_OPTIONS, random);
}

function fields(value: unknown): Record<string, unknown> {
  return typeof value === 'object' ? { ...value } : {};
}

const idOrChance = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Null for anything but a game that still replays: storage outlives versions of the site. */
export function parseGame(stored: unknown): { game: PracticeGame; finished: boolean } | null {
  const { choices, seed, seat, moves: log } = fields(stored);
  const { level, ownDeck, botDeck } = fields(choices);
  if (!isBotLevel(level) || typeof seed !== 'number' || (seat !== 0 && seat !== 1) || !Array.isArray(log)) return null;
  const moves = log.flatMap((move) => parseMove(move) ?? []);
  const game: PracticeGame = {
    choices: { level, ownDeck: idOrChance(ownDeck), botDeck: idOrChance(botDeck) },
    seed,
    seat,
    moves,
  };
  const { ok, state } = replay(setupOf(game), moves);
  return ok && moves.length === log.length ? { game, finished: state.result !== null } : null;
}

export function newGame(choices: Choices, seat: Seat): PracticeGame {
  return { choices, seat, seed: Math.floor(Math.random() * 2 ** 32), moves: [] };
}

/** The stored game if it is unfinished and of the level asked for; otherwise a new one like it. */
export function gameToOpen(stored: unknown, askedLevel: string | null): PracticeGame {
  const saved = parseGame(stored);
  const choices = saved?.game.choices ?? FIRST_CHOICES;
  const level = isBotLevel(askedLevel) ? askedLevel : choices.level;
  return saved && !saved.finished && level === choices.level ? saved.game : newGame({ ...choices, level }, 0);
}
