import { availableParallelism, cpus } from 'node:os';

/** CPU time that this process has used, in seconds, on all of its threads. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rounded(value: number): number {
  return Math.abs(value) >= 1000 ? Math.round(value) : Number(value.toPrecision(4));
}

function show(value: unknown): string {
  if (typeof value === 'number') return rounded(value).toLocaleString('en', { maximumFractionDigits: 6 });
  if (Array.isArray(value)) return value.map(show).join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Nested objects become rows with dotted names. */
function rows(figures: object, prefix = ''): [string, string][] {
  return Object.entries(figures).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? rows(value, `${prefix}${name}.`)
      : [[prefix + name, show(value)]],
  );
}

/** Prints a benchmark's figures and the machine: as a table, or with `--json` as one line of JSON. */
export function report(title: string, figures: Record<string, unknown>): void {
  const machine = `${cpus()[0]?.model ?? 'unknown CPU'}, ${availableParallelism()} cores, Node ${process.version}`;
  if (process.argv.includes('--json')) {
    const replacer = (_: string, value: unknown): unknown => (typeof value === 'number' ? rounded(value) : value);
    console.log(JSON.stringify({ ...figures, machine }, replacer));
    return;
  }
  const table = rows({ ...figures, machine });
  const width = Math.max(...table.map(([name]) => name.length));
  console.log([title, ...table.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`)].join('\n'));
}
