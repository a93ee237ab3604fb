// How long the deck reader holds the event loop: on a usual list, and on the dearest texts that its limits let through.
import { readDeckOrCode } from '@/engine/collection';
import { MAX_DECK_BYTES } from '@/engine/decks';
import { report } from '../report';

const RUNS = 5;

/** As many copies of `piece` as fit in the size limit, after `start`. */
function filled(piece: string, start = ''): string {
  return start + piece.repeat(Math.floor((MAX_DECK_BYTES - start.length) / Buffer.byteLength(piece)));
}

/** `count` lines that fill the size limit between them. */
function lines(count: number, piece: string, start = ''): string {
  const line = start + piece.repeat(Math.floor((MAX_DECK_BYTES / count - start.length - 1) / Buffer.byteLength(piece)));
  return `${line}\n`.repeat(count);
}

const TEXTS = {
  usualList: '2x Bone Golem (CLS) 4 [Minion]\n'.repeat(10),
  thousandCards: '1 Bone Golem (CLS) 4 *F*\n'.repeat(1000),
  misspeltNames: 'Aprentice Sumoner\n'.repeat(1000),
  unknownLines: lines(1300, 'ab '),
  unknownHeadings: lines(3000, 'ab ', '== '),
  comments: lines(3000, 'ab ', '# '),
  looseCells: '2 Banish,Aprentice Sumoner (CLS) 4,a (b),c (d),e (f),g (h),i (j)\n'.repeat(1000),
  longCells: lines(1000, `${'1 (a) '.repeat(6)},`),
  wideSheet: filled(`${'a,'.repeat(49)}a\n`, `Name,${'Card,'.repeat(48)}Title\n`),
  struckOut: lines(3000, 'ab ', '~a~ '),
  brackets: lines(1300, '(['),
  digits: lines(1300, '1 '),
  oneLongLine: filled('a'),
  spaces: filled(' ', 'a'),
  commas: filled(',', 'a'),
  quotes: filled(',"', 'a'),
  openComments: filled('/*a'),
  openLinks: filled('[a](/'),
  accents: filled('\u0301\u0316', 'a'),
};

/** CPU time, so that other work on the machine does not count. */
function medianMs(text: string): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = process.cpuUsage();
    readDeckOrCode(text);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return times.sort((a, b) => a - b)[Math.floor(RUNS / 2)] ?? 0;
}

const ms = Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, medianMs(text)]));
report('Reading a deck', { ms, worstMs: Math.max(...Object.values(ms)) });
