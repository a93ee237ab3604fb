#!/usr/bin/env node
import { version } from '@/package.json';
import { codeOf, StartError } from '@/server/platform/start-error';
import { HELP } from './help';
import { reportingUsageErrors, UsageError } from './io/files';
import { standardOutput } from './io/screen';
import { isOperatorCommand } from './operate/usage';

function print(text: string): number {
  standardOutput().print(text);
  return 0;
}

// Each command is loaded only when it is asked for, so that the terminal game starts at once.
async function dispatch(args: string[]): Promise<number> {
  const [name = '', ...rest] = args;
  if (name === 'balance') return (await import('./balance')).run(rest);
  if (name === 'match') return (await import('./match')).run(rest);
  if (name === 'help' || args.some((arg) => /^--?(h|help)$/.test(arg))) return print(HELP);
  if (args.some((arg) => /^--?version$/.test(arg))) return print(version);
  if (name === 'serve') return (await import('./serve')).run(rest);
  if (name === 'replay') return (await import('./replay')).run(rest);
  if (isOperatorCommand(name)) return (await import('./operate')).runOperatorCommand(name, rest);
  return (await import('./terminal')).run(args);
}

process.exitCode = await reportingUsageErrors(() =>
  dispatch(process.argv.slice(2)).catch((error: unknown) => {
    if (error instanceof Error && codeOf(error)?.startsWith('ERR_PARSE_ARGS')) throw new UsageError(error.message);
    if (!(error instanceof StartError)) throw error;
    console.error(error.message);
    // A server that got halfway has sockets open.
    process.exit(1);
  }),
);
