// Rewrites the bot's learned numbers. See docs/bot.md.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { tuneGreedy } from './greedy';
import { trainNetwork } from './network';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '60000' } },
});
const games = Number(values.games);

async function save(file: string, value: unknown): Promise<void> {
  const json = JSON.stringify(value, (_, each: unknown) => (typeof each === 'number' ? Number(each.toFixed(3)) : each));
  writeFileSync(file, await format(json, { ...(await resolveConfig(file)), filepath: file }));
  console.log(`Wrote ${file}`);
}

if (games >= 100 && positionals[0] === 'network') await save('engine/bot/network.json', trainNetwork(games));
else if (games >= 100 && positionals[0] === 'greedy') await save('engine/bot/greedy-weights.json', tuneGreedy(games));
else {
  console.error('Usage: npm run -s bench -- training network|greedy [--games N], with N at least 100');
  process.exitCode = 2;
}
