import { resolve } from 'node:path';
import { doctor, operate, restore } from '@/server/operate';
import type { Answer } from '@/server/operator';
import { readSettings, type Settings } from '@/server/platform/settings';
import { UsageError } from '../io/files';
import { OPERATOR_COMMANDS, type OperatorCommand } from './usage';

function perform(settings: Settings, name: OperatorCommand, args: string[]): Promise<Answer> {
  if (name === 'doctor') return doctor(settings);
  return name === 'restore' ? restore(settings, args[0] ?? '') : operate(settings, name, args);
}

export async function runOperatorCommand(name: OperatorCommand, given: string[]): Promise<number> {
  const wanted: string[] = OPERATOR_COMMANDS[name].args;
  if (given.length !== wanted.length) throw new UsageError(`Usage: sorcery ${[name, ...wanted].join(' ')}`);
  // A running server may do the work, from another folder.
  const args = given.map((value, index) => (wanted[index] === 'FILE' ? resolve(value) : value));
  const { ok, text } = await perform(readSettings(process.env), name, args);
  // The doctor's report is its output, whatever it finds.
  (ok || name === 'doctor' ? console.log : console.error)(text);
  return ok ? 0 : 1;
}
