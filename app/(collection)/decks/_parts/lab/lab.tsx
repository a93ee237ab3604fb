import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Progress } from '@/app/_kit/ui/progress';
import { Segmented } from '@/app/_kit/ui/segmented';
import { Notice } from '@/app/_kit/ui/states';
import { useTrial } from '@/app/_kit/workers/use-trial';
import { type CardId, CURRENT_RULESET, type School, usualSorcerer } from '@/engine';
import { type DeckReport, LAB_GAMES, type LabBatch, type LabGame, testDeck, type TriedSwap } from '@/engine/appraisal';
import { deckCode, EVERY_CARD, sparesFor } from '@/engine/collection';
import { useCollection } from '../../../_parts/use-collection';
import { Findings } from './findings';

const POOLS = [
  { value: 'owned', label: 'Swaps from my cards' },
  { value: 'all', label: 'From all cards' },
] as const;
type Pool = (typeof POOLS)[number]['value'];

/** The findings of finished tests, by their list and spares, for as long as the tab is open. */
const reports = new Map<string, DeckReport>();

export interface LabProps {
  cards: readonly CardId[];
  sorcerer: School | null;
  onEdit?: (deck: { cards: CardId[]; sorcerer: School | null }) => void;
}

/** It begins at once, unless this list has been tested. Making a swap leaves the findings standing, so that the others can be made too. */
export function Lab({ cards, sorcerer: named, onEdit }: LabProps): ReactNode {
  const { data: collection } = useCollection();
  const sorcerer = named ?? usualSorcerer(CURRENT_RULESET, cards);
  const [pool, setPool] = useState<Pool>(collection ? 'owned' : 'all');
  const [latest, setReport] = useState<DeckReport>();
  const [made, setMade] = useState<TriedSwap[]>([]);
  const usable = (pool === 'owned' && collection?.owned) || EVERY_CARD;
  const spares = sparesFor(cards, sorcerer, usable).filter((card) => !collection?.bans.includes(card));
  const subject = [deckCode(cards, sorcerer), ...spares].join();
  const { games, error, start, stop } = useTrial<LabBatch, LabGame[]>(pool, {
    spawn: () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
    gamesIn: (_, played) => played.length,
    async run(venue, seed) {
      setReport(undefined);
      setMade([]);
      for await (const next of testDeck({ cards, sorcerer }, spares, venue, seed)) {
        if (next.swaps) reports.set(subject, next);
        setReport(next);
      }
    },
  });
  const report = latest ?? (games === null ? reports.get(subject) : undefined);
  const begin = useEffectEvent(() => reports.has(subject) || start());
  useEffect(() => void begin(), [pool]);

  function choose(other: Pool): void {
    setPool(other);
    setReport(undefined);
    setMade([]);
  }

  function swap(tried: TriedSwap): void {
    const swapped = cards.with(cards.indexOf(tried.out), tried.in);
    // The gain was found with this sorcerer, so a swap that would tip the deck to another names it.
    onEdit?.({ cards: swapped, sorcerer: usualSorcerer(CURRENT_RULESET, swapped) === sorcerer ? named : sorcerer });
    setReport(report);
    setMade([...made, tried]);
  }

  return (
    <div className="flex flex-col gap-4 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-2">
        {collection && <Segmented label="Where swaps come from" value={pool} onChange={choose} options={POOLS} />}
        <Button onClick={games === null ? start : stop}>{games === null ? 'Test again' : 'Stop'}</Button>
      </div>
      {games !== null && (
        <div>
          <Progress label="Games played" value={games} max={LAB_GAMES} />
          <p className="mt-1.5 text-xs text-muted">
            {games.toLocaleString('en-GB')} games so far.{' '}
            {report && (report.weakest.length > 0 ? 'Trying swaps…' : 'Weighing each card…')}
          </p>
        </div>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
      {games === null && report && !report.swaps && <Notice>The test was stopped before it had tried swaps.</Notice>}
      {made.length > 0 && <Notice>These figures are for the deck before your swaps.</Notice>}
      {report && <Findings report={report} made={made} onSwap={onEdit && swap} />}
    </div>
  );
}
