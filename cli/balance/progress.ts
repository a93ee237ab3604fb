const WIDTH = 30;

/** Gives a function to call as games finish. The bar goes to standard error, and only if that is a terminal. */
export function progressBar(
  total: number,
  stream: { isTTY?: boolean; write(text: string): unknown } = process.stderr,
  unit = 'games',
): (games: number) => void {
  let done = 0;
  return (games) => {
    done += games;
    if (!stream.isTTY) return;
    const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
    stream.write(done < total ? `\r[${bar}] ${done} of ${total} ${unit}` : '\r\x1b[K');
  };
}
