// `npm run mine-puzzles` fills the stock that the site ships with, from games under the current rules.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as z from 'zod';
import { CURRENT_RULESET } from '@/engine';
import type { Puzzle } from '@/engine/puzzles';
import { minePuzzles } from '@/engine/puzzles/mine';
import { cpuSeconds } from '../report';

const text = { type: 'string' } as const;
const flags = z
  .object({
    count: z.coerce.number().int().min(1).max(2000).default(400),
    seed: z.coerce.number().int().default(1),
    out: z.string().default('server/modules/solo/puzzles/stock.json'),
  })
  .safeParse(parseArgs({ options: { count: text, seed: text, out: text } }).values);
if (!flags.success) {
  console.error(z.prettifyError(flags.error));
  process.exit(2);
}
const { count, seed, out } = flags.data;

const stock: Puzzle[] = existsSync(out) ? JSON.parse(readFileSync(out, 'utf8')) : [];
const earlier = stock.filter(({ rulesVersion }) => rulesVersion === CURRENT_RULESET.version);
// Those of older rules stay, since players keep their addresses.
const retired = stock.filter((puzzle) => !earlier.includes(puzzle));
const puzzles: Puzzle[] = [];
for (const found of minePuzzles(CURRENT_RULESET, count, seed, earlier)) {
  // Sites store ratings and tries by id, so an id must never come to mean another position.
  const hash = createHash('sha256').update(JSON.stringify([found.rulesVersion, found.position]));
  puzzles.push({ id: hash.digest('hex').slice(0, 10), ...found });
  if (puzzles.length % 50 === 0) console.error(`${puzzles.length} of ${count}`);
}
// The order of the ids is as good as a shuffle, and the daily puzzle follows it.
const lines = [...retired, ...puzzles].map((puzzle) => JSON.stringify(puzzle)).sort();
writeFileSync(out, `[\n${lines.join(',\n')}\n]\n`);
console.log(`Wrote ${count} puzzles to ${out}, in ${Math.round(cpuSeconds())} seconds of CPU.`);
