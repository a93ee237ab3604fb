import * as z from 'zod/mini';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { type BotTrial, useTrial } from '@/app/_kit/workers/use-trial';
import { appraise, type Batch, type DealTally, type Report } from '@/engine/appraisal';
import { isEqual, type MadeCard } from '@/engine/made';

/**
 * This tab's last report, kept while the player watches a replay from it. It is not validated, as only this tab wrote
 * it.
 */
const latest = stored(
  'sorcery.workshop-report',
  z.object({ rules: z.unknown(), report: z.custom<Report>() }),
  'sessionStorage',
);

/** All of a card that can change a game. */
const rulesOf = (card: MadeCard): object => ({ ...card, id: null, name: null, flavour: null, art: null, rarity: null });

/** The report is undefined unless it is of the card as it now is. */
export function useReport(card: MadeCard): BotTrial & { report: Report | undefined } {
  const kept = useStored(latest);
  const rules = rulesOf(card);
  const trial = useTrial<Batch, DealTally>(JSON.stringify(rules), {
    spawn: () => new Worker(new URL('./appraisal.worker.ts', import.meta.url), { type: 'module' }),
    gamesIn: ({ deals }) => 2 * deals,
    async run(venue, seed) {
      latest.set(undefined);
      for await (const report of appraise(card, venue, seed)) latest.set({ rules, report });
    },
  });
  return { ...trial, report: kept && isEqual(kept.rules, rules) ? kept.report : undefined };
}
