import { styleText } from 'node:util';

const STYLES = {
  minion: 'yellow',
  spell: 'cyan',
  enchantment: 'green',
  ritual: 'magenta',
  snare: 'cyan',
  life: 'redBright',
  magic: 'blueBright',
  raised: 'greenBright',
  lowered: 'redBright',
  refusal: 'red',
  strong: 'bold',
  faint: 'dim',
} as const;

export type TextStyle = keyof typeof STYLES;
export type Paint = (tone: TextStyle, text: string) => string;

export interface Screen {
  print: (...lines: string[]) => void;
  paint: Paint;
  /** The width of the window as it is now. A pipe has no edge. */
  columns: () => number;
  /** Whether drawings must keep to ASCII. */
  plain: boolean;
}

export function standardOutput(): Screen {
  const { stdout, env } = process;
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') console.error(`Cannot write the output: ${error.message}`);
    // A reader that closes the pipe has seen all that it wants.
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
  const coloured = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return {
    print: (...lines) =>
      stdout.write(lines.map((line) => `${stdout.isTTY ? line : plainPunctuation(line)}\n`).join('')),
    paint: (tone, text) => (coloured ? styleText(STYLES[tone], text, { validateStream: false }) : text),
    columns: () => (stdout.isTTY && stdout.columns) || Infinity,
    plain: !stdout.isTTY,
  };
}

/** Each mark is replaced by exactly one character, so that drawings keep their width. */
function plainPunctuation(text: string): string {
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—−]/g, '-').replace(/×/g, '*');
}
