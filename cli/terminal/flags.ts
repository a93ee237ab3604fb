import { quoted } from '@/engine/text';
import { UsageError } from '../io/files';

export interface TerminalFlags {
  testing: boolean;
  deck1?: string;
  deck2?: string;
  init?: string;
  seed?: string;
  bot?: string;
  rules?: string;
}

const VALUES = {
  deck1: 'a file',
  deck2: 'a file',
  init: 'a file',
  seed: 'a number',
  bot: 'a level',
  rules: 'a version',
};
const FLAG = /^--?([a-z]\w*)(?:=(.*))?$/s;

const takesValue = (name: string): name is keyof typeof VALUES => Object.hasOwn(VALUES, name);

/** The original game's flags have one dash, which `util.parseArgs` would read as a group of short options. */
export function parseFlags(args: string[]): TerminalFlags {
  const flags: TerminalFlags = { testing: false };
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const [, name = '', attached] = FLAG.exec(arg) ?? [];
    if (name === 'testing' && attached === undefined) {
      flags.testing = true;
    } else if (takesValue(name)) {
      const value = attached ?? (FLAG.test(rest[0] ?? '') ? undefined : rest.shift());
      if (!value) throw new UsageError(`-${name} needs ${VALUES[name]}.`);
      flags[name] = value;
    } else {
      throw new UsageError(`Unknown ${arg.startsWith('-') ? 'flag' : 'command'} ${quoted(arg)}. Try sorcery --help.`);
    }
  }
  return flags;
}
