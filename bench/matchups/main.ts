// Writes the bots' table of match-ups, which a site shows until its players have played enough.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seedsFrom, series } from '@/cli/balance/fixtures';
import { outings } from '@/cli/balance/statistics';
import { onThreads } from '@/cli/balance/threads';
import { CURRENT_RULESET, type Recipe } from '@/engine';
import { deckCode } from '@/engine/collection';
import { cpuSeconds, report } from '../report';

const FILE = 'engine/appraisal/bots-table.json';

const { values } = parseArgs({
  options: {
    json: { type: 'boolean' },
    games: { type: 'string', default: '100' },
    seed: { type: 'string', default: '2026' },
  },
});
const { version, archetypes, starters } = CURRENT_RULESET;
const conditions = { rulesVersion: version, bot: { level: 'master', nodes: 1000 } } as const;
const [games, nextSeed] = [2 * Math.ceil(Number(values.games) / 2), seedsFrom(Number(values.seed))];
const recipes = [...archetypes, ...starters];

const fixtures = recipes.flatMap((deck, at) =>
  archetypes.slice(0, at).flatMap((other) => series(deck, other, games, conditions, nextSeed)),
);
const played = await onThreads(
  (venue) => venue(fixtures),
  () => undefined,
);

function pointsOf(deck: Recipe, other: Recipe): number | null {
  const between = outings(deck, played).filter(({ opponent }) => opponent === other);
  return deck === other ? null : between.reduce((sum, { points }) => sum + points, 0);
}

const rows = recipes.map((deck) => [
  deck.id,
  { code: deckCode(deck.cards), points: archetypes.map((other) => pointsOf(deck, other)) },
]);
writeFileSync(FILE, JSON.stringify({ games, decks: Object.fromEntries(rows) }));
report('The bots’ table of match-ups', { file: FILE, games: played.length, cpuSeconds: cpuSeconds() });
