import { Piscina } from 'piscina';
import {
  appraise,
  type Batch,
  explain,
  type Report,
  type DealTally,
  type Venue,
  VERDICTS,
  WARNINGS,
} from '@/engine/appraisal';
import { MADE_LIMITS, type MadeCard, rulesetWith } from '@/engine/made';
import { readCardFile } from '@/engine/made/read';
import { readUpTo, shownPath, UsageError } from '../io/files';
import type { BalanceFlags } from './flags';
import { progressBar } from './progress';

/** Lends the workshop's venue, on worker threads. */
export async function appraisingOnThreads<T>(work: (venue: Venue) => Promise<T>, threads: number): Promise<T> {
  const filename = new URL('appraisal.thread.js', import.meta.url).href;
  const pool = new Piscina<Batch, DealTally>({ filename, minThreads: threads, maxThreads: threads });
  try {
    return await work((batch) => pool.run(batch));
  } finally {
    await pool.destroy();
  }
}

function cardsAt(path: string): MadeCard[] {
  const reading = readCardFile(readUpTo(path, MADE_LIMITS.fileBytes));
  if (!reading.ok) throw new UsageError(`Cannot use the cards in ${shownPath(path)}. ${reading.message}`);
  return reading.cards;
}

async function lastReport(card: MadeCard, venue: Venue, seed: number): Promise<Report> {
  const advance = progressBar(100, process.stderr, 'percent');
  let shown = 0;
  for await (const report of appraise(card, venue, seed)) {
    advance(Math.round(100 * report.progress) - shown);
    shown = Math.round(100 * report.progress);
    if (report.stage === 'done') return report;
  }
  throw new Error('An appraisal ended without its report.');
}

function show(card: MadeCard, report: Report): string[] {
  const lines = [
    rulesetWith([card]).card(card.id).text,
    ...explain(report),
    ...report.warnings.map((each) => WARNINGS[each]),
  ];
  return [
    `${card.name}, cost ${card.cost}: ${VERDICTS[report.verdict]}`,
    ...lines.filter(Boolean).map((line) => `  ${line}`),
  ];
}

/** The workshop's report on each card in these files. */
export function appraiseFiles({ files, json, seed, threads }: BalanceFlags): Promise<string[]> {
  const cards = files.flatMap(cardsAt);
  return appraisingOnThreads(async (venue) => {
    const reports: [MadeCard, Report][] = [];
    for (const card of cards) reports.push([card, await lastReport(card, venue, seed)]);
    if (!json) return [...reports.flatMap(([card, report]) => show(card, report)), 'These are bots’ games.'];
    const figures = reports.map(([{ name }, { verdict, worths, cost, suits, warnings, games }]) => ({
      name,
      verdict,
      worths,
      cost,
      suits,
      warnings,
      games,
    }));
    return [JSON.stringify({ cards: figures })];
  }, threads);
}
