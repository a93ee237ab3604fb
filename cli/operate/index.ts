import { resolve } from 'node:path';
import { operate, restore } from '@/server/operate';
import { readSettings } from '@/server/platform/settings';
import { UsageError } from '../io/files';
import { OPERATOR_COMMANDS, type OperatorCommand } from './usage';

export async function runOperatorCommand(name: OperatorCommand, given: string[]): Promise<number> {
  const wanted: string[] = OPERATOR_COMMANDS[name].args;
  if (given.length !== wanted.length) throw new UsageError(`Usage: sorcery ${[name, ...wanted].join(' ')}`);
  // A running server may do the work, from another folder.
  const args = given.map((value, index) => (wanted[index] === 'FILE' ? resolve(value) : value));
  const settings = readSettings(process.env);
  const { ok, text } = await (name === 'restore' ? restore(settings, args[0] ?? '') : operate(settings, name, args));
  (ok ? console.log : console.error)(text);
  return ok ? 0 : 1;
}
