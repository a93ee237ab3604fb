import { useEffect, useRef, useState } from 'react';
import * as z from 'zod/mini';
import { stored, useStored } from '@/app/_kit/storage/stored';
import { appraise, type Report } from '@/engine/appraisal';
import { isEqual, type MadeCard } from '@/engine/made';
import { workerVenue } from './workers';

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

interface Reporting {
  /** Undefined unless it is of the card as it now is. */
  report: Report | undefined;
  /** How many games have been played, while the bots are at it. */
  games: number | null;
  error: string | undefined;
  start(): void;
  stop(): void;
}

export function useReport(card: MadeCard): Reporting {
  const kept = useStored(latest);
  const [games, setGames] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  const running = useRef<AbortController>(undefined);
  const rules = rulesOf(card);
  const version = JSON.stringify(rules);
  useEffect(() => () => running.current?.abort(), [version]);

  async function run({ signal }: AbortController): Promise<void> {
    signal.addEventListener('abort', () => setGames(null));
    const venue = workerVenue(signal, (more) => setGames((so) => (so === null ? null : so + more)));
    for await (const report of appraise(card, venue, Math.floor(Math.random() * 2 ** 30)))
      latest.set({ rules, report });
  }

  return {
    report: kept && isEqual(kept.rules, rules) ? kept.report : undefined,
    games,
    error,
    start() {
      running.current?.abort();
      const controller = (running.current = new AbortController());
      latest.set(undefined);
      setError(undefined);
      setGames(0);
      run(controller)
        .catch((failure: Error) => setError(failure.message))
        .finally(() => controller.abort());
    },
    stop: () => running.current?.abort(),
  };
}
