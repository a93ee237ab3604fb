// Rewrites what the bot has learned for the current rules. See docs/architecture.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { CURRENT_RULESET } from '@/engine';
import { tuneGreedy } from './greedy';
import { trainNetwork } from './network';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '60000' } },
});
const games = Number(values.games);

async function save(name: string, value: unknown): Promise<void> {
  const file = `engine/bot/trained/${name}-${CURRENT_RULESET.version}.json`;
  const json = JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toFixed(3)) : each));
  writeFileSync(file, await format(json, { ...(await resolveConfig(file)), filepath: file }));
  console.log(`Wrote ${file}`);
}

if (games >= 100 && positionals[0] === 'network') await save('network', trainNetwork(games));
else if (games >= 100 && positionals[0] === 'greedy') await save('greedy', tuneGreedy(games));
else {
  console.error('Usage: npm run -s bench -- training network|greedy [--games N], with N at least 100');
  process.exitCode = 2;
}
