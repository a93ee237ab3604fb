import { CURRENT_RULESET, legalCommands, seededRandom, stateFromView, type Seat } from '@/engine';
import { mirrorMatch, playGame, type Bot, type Contestant } from '@/engine/bot';
import { points } from '@/engine/bot/evaluation';

export interface Pairing {
  readonly bot: Bot;
  readonly opponent: Bot | 'random';
  readonly seed: number;
}

export interface PairResult {
  /** The bot's points, averaged over the two seats. */
  readonly score: number;
  readonly moves: number;
  readonly turns: number;
}

function randomPlayer(seed: number): Contestant {
  const random = seededRandom(seed);
  return (view) => {
    const legal = legalCommands(stateFromView(view));
    return [legal[Math.floor(random() * legal.length)] ?? { type: 'end' }];
  };
}

/** Plays one deal from both seats, which cancels most of its luck. */
export default function playPair({ bot, opponent, seed }: Pairing): PairResult {
  const other = opponent === 'random' ? randomPlayer(seed) : opponent;
  const total = { score: 0, moves: 0, turns: 0 };
  for (const seat of [0, 1] satisfies Seat[]) {
    const { result, moves } = playGame(
      mirrorMatch(CURRENT_RULESET, seed),
      seat === 0 ? [bot, other] : [other, bot],
      seed,
    );
    const own = moves.filter(({ author }) => author === seat);
    total.score += points(result, seat) / 2;
    total.moves += own.length;
    total.turns += own.filter(({ command }) => command.type === 'end').length + Number(result.winner === seat);
  }
  return total;
}
