import { createInterface } from 'node:readline';
import { COMMAND_WORDS } from './instruction';

export interface Input {
  /** The next line, or null at the end of input. Only a person at a terminal is shown the prompt. */
  read: (prompt: string) => Promise<string | null>;
  close: () => void;
  interactive: boolean;
}

/** The lines of `script`, and after them those of standard input. */
export function standardInput(script: string[]): Input {
  const interactive = Boolean(process.stdin.isTTY && process.stdout.isTTY);
  const reader = createInterface({
    input: process.stdin,
    output: interactive ? process.stdout : undefined,
    terminal: interactive,
    crlfDelay: Infinity,
    historySize: 200,
    removeHistoryDuplicates: true,
    completer: (line: string) => [COMMAND_WORDS.filter((word) => word.startsWith(line)), line],
  });
  const scripted = script.values();
  const typed = reader[Symbol.asyncIterator]();
  let open = true;
  // Lines that were pasted or typed ahead have been echoed already, and need no prompt.
  let waiting = 0;
  reader.on('line', () => waiting++);
  reader.on('close', () => (open = false));

  async function read(prompt: string): Promise<string | null> {
    const line = scripted.next();
    if (!line.done) return line.value;
    if (interactive && open && waiting === 0) {
      reader.setPrompt(prompt);
      reader.prompt();
    }
    const next = await typed.next();
    waiting--;
    if (next.done && interactive) process.stdout.write('\n');
    return next.done ? null : next.value;
  }

  function close(): void {
    reader.close();
    // A pipe that its writer keeps open would keep the process alive.
    process.stdin.destroy();
  }

  return { read, close, interactive };
}
