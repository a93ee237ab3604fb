// Each rival of the ladder plays the two below it. Their ratings are those that best explain the scores.
import { parseArgs } from 'node:util';
import { type FixturePlayer, type NamedDeck, seedsFrom, series } from '@/cli/balance/fixtures';
import { mean, outings } from '@/cli/balance/statistics';
import { onThreads } from '@/cli/balance/threads';
import { CURRENT_RULESET } from '@/engine';
import { LADDER } from '@/engine/solo';
import { cpuSeconds, report } from '../report';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    games: { type: 'string', default: '600' },
    seed: { type: 'string', default: '2026' },
  },
});
const conditions = { rulesVersion: CURRENT_RULESET.version, bot: { level: 'novice' } } as const;
const nextSeed = seedsFrom(Number(values.seed));
const rivals = LADDER.map(({ deck, bot }): NamedDeck => ({ ...deck, bot }));

interface Match {
  upper: number;
  lower: number;
  games: number;
  score: number;
}

/** Moves each rating by its surprise, until none is left. The first rival's stays where a newcomer begins. */
function fitRatings(matches: Match[]): number[] {
  const ratings = rivals.map(() => 0);
  const at = (rung: number): number => ratings[rung] ?? 0;
  for (let pass = 0; pass < 5000; pass++) {
    for (const { upper, lower, games, score } of matches) {
      const step = (games / Number(values.games)) * 10 * (score - 1 / (1 + 10 ** ((at(lower) - at(upper)) / 400)));
      [ratings[upper], ratings[lower]] = [at(upper) + step, at(lower) - step];
    }
  }
  return ratings.map((rating) => Math.round(LADDER[0].rating + rating - at(0)));
}

async function measure(venue: FixturePlayer): Promise<Record<string, unknown>> {
  const scoreOf = async (own: NamedDeck, other: NamedDeck, games: number): Promise<number> =>
    mean(outings(own, await venue(series(own, other, games, conditions, nextSeed))).map(({ points }) => points));
  const matchesAt = (distance: number, games: number): Promise<Match[]> =>
    Promise.all(
      rivals.flatMap((own, upper) => {
        const [lower, other] = [upper - distance, rivals[upper - distance]];
        return other ? scoreOf(own, other, games).then((score) => ({ upper, lower, games, score })) : [];
      }),
    );
  const [next, second] = await Promise.all([
    matchesAt(1, Number(values.games)),
    matchesAt(2, Number(values.games) / 3),
  ]);
  const first = { ...LADDER[0].deck, bot: LADDER[0].bot };
  const novices = await Promise.all(CURRENT_RULESET.starters.map((deck) => scoreOf(deck, first, 200)));
  return {
    rivals: LADDER.map(({ id }) => id),
    gamesEach: Number(values.games),
    steps: next.map(({ score }) => score),
    ratings: fitRatings([...next, ...second]),
    listedRatings: LADDER.map(({ rating }) => rating),
    noviceAgainstFirst: mean(novices),
  };
}

report('The ladder’s rivals against each other', {
  ...(await onThreads(measure, () => undefined)),
  cpuSeconds: cpuSeconds(),
});
