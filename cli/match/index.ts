import { deal, onlineOptions, plainCopies, seededRandom } from '@/engine';
import { progressBar } from '../balance/progress';
import { type Score, scoreOf } from '../balance/statistics';
import { showScore } from '../balance/tables';
import { shownPath, UsageError } from '../io/files';
import { standardOutput } from '../io/screen';
import { BotThread } from './contender';
import { type MatchFlags, readFlags, USAGE } from './flags';
import { referee } from './referee';

const MOST_FORFEITS_SHOWN = 10;

/** From the first bot's side. */
interface MatchReport extends Score {
  bots: [string, string];
  wins: number;
  losses: number;
  draws: number;
  forfeits: { bot: string; game: number; turn: number; reason: string }[];
}

async function play(
  first: BotThread,
  second: BotThread,
  { bots, deals, decks, ruleset, seed }: MatchFlags,
): Promise<MatchReport> {
  const random = seededRandom(seed);
  const progress = progressBar(2 * deals);
  const points: number[] = [];
  const forfeits: MatchReport['forfeits'] = [];
  for (let dealt = 0; dealt < deals; dealt++) {
    const { cards = [], sorcerer } = decks[dealt % decks.length] ?? {};
    const deck = plainCopies(cards);
    const setup = deal(ruleset, [deck, deck], onlineOptions(ruleset), random, [sorcerer, sorcerer]);
    for (const seated of [
      [first, second],
      [second, first],
    ] as const) {
      const { winner, forfeit } = await referee(setup, seated, seed + dealt);
      points.push(winner === null ? 0.5 : Number(seated[winner] === first));
      if (forfeit)
        forfeits.push({
          bot: seated[forfeit.seat].bot,
          game: points.length,
          turn: forfeit.turn,
          reason: forfeit.reason,
        });
      progress(1);
    }
  }
  const count = (value: number): number => points.filter((each) => each === value).length;
  return { bots, ...scoreOf(points), wins: count(1), losses: count(0), draws: count(0.5), forfeits };
}

function show({ bots, wins, losses, draws, forfeits, ...score }: MatchReport): string[] {
  const more = forfeits.length - MOST_FORFEITS_SHOWN;
  return [
    ...forfeits
      .slice(0, MOST_FORFEITS_SHOWN)
      .map(({ bot, game, turn, reason }) => `Game ${game}, turn ${turn}: ${shownPath(bot)} forfeits. It ${reason}`),
    ...(more > 0 ? [`There were ${more} more forfeits.`] : []),
    `${bots.map(shownPath).join(' against ')}: ${wins} won, ${losses} lost, ${draws} drawn.`,
    `It scores ${showScore(score)}.`,
  ];
}

async function report(flags: MatchFlags): Promise<string[]> {
  const [first, second] = [new BotThread(flags.bots[0], flags.moveMs), new BotThread(flags.bots[1], flags.moveMs)];
  try {
    for (const each of [first, second]) {
      await each.load().catch((error: Error) => {
        throw new UsageError(`Cannot load ${shownPath(each.bot)}. It ${error.message}`);
      });
    }
    const played = await play(first, second, flags);
    return flags.json ? [JSON.stringify(played)] : show(played);
  } finally {
    await Promise.all([first.close(), second.close()]);
  }
}

export async function run(args: string[]): Promise<number> {
  const flags = readFlags(args);
  standardOutput().print(...(flags ? await report(flags) : [USAGE]));
  return 0;
}
