#!/usr/bin/env node
import { version } from '@/package.json';
import { StartError } from '@/server/start-error';

type Load = () => Promise<{ run(args: string[]): Promise<number> }>;

// Each is loaded only when it is asked for, so that the terminal game starts at once.
const COMMANDS = new Map<string, Load>([['serve', () => import('./serve')]]);

async function main(args: string[]): Promise<number> {
  const [name = '', ...rest] = args;
  if (/^--?version$/.test(name)) {
    console.log(version);
    return 0;
  }
  const load = COMMANDS.get(name);
  if (!load) throw new StartError(`There is no command ${name}.`);
  return (await load()).run(rest);
}

function isUsersMistake(error: unknown): error is Error {
  return (
    error instanceof StartError ||
    (error instanceof Error && 'code' in error && /^ERR_PARSE_ARGS/.test(`${error.code}`))
  );
}

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!isUsersMistake(error)) throw error;
  console.error(`sorcery: ${error.message}`);
  process.exit(1);
}
