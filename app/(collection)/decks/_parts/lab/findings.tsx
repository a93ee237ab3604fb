import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { percent, range } from '@/app/(game)/_parts/history/interval';
import { type CardId, CURRENT_RULESET } from '@/engine';
import type { DeckReport, TriedSwap, Worth } from '@/engine/appraisal';
import { CardPreview } from '../../../_parts/card-preview';
import { CardStrip } from '../../../_parts/card-strip';
import { MatchupList } from '../matchup-list';

const signed = new Intl.NumberFormat('en-GB', { signDisplay: 'exceptZero', maximumFractionDigits: 1 }).format;

function Figure({ worth: { mean, low, high } }: { worth: Worth }): ReactNode {
  return (
    <span className="shrink-0 tabular-nums">
      <b>{signed(mean)}</b>{' '}
      <span className="text-xs text-faint">
        {signed(low)} to {signed(high)}
      </span>
    </span>
  );
}

function Strip({ card }: { card: CardId }): ReactNode {
  return (
    <CardPreview card={card}>
      <div className="flex min-w-0 flex-1">
        <CardStrip card={card} />
      </div>
    </CardPreview>
  );
}

function Part({ title, about, children }: { title: string; about: string; children: ReactNode }): ReactNode {
  return (
    <section className="flex flex-col gap-2">
      <h3 className="font-display font-bold text-parchment">{title}</h3>
      <p className="text-xs text-muted">{about}</p>
      {children}
    </section>
  );
}

export interface FindingsProps {
  report: DeckReport;
  /** The swaps that have been made since. */
  made: readonly TriedSwap[];
  /** Without it, the deck is not the reader's to change. */
  onSwap?: (swap: TriedSwap) => void;
}

function Swaps({ report: { swaps }, made, onSwap }: FindingsProps): ReactNode {
  if (!swaps) return null;
  const gains = swaps.filter(({ holds }) => holds);
  const about =
    gains.length > 0
      ? 'Extra wins in a hundred games. Each swap was tried alone, on fresh deals.'
      : swaps.length > 0
        ? 'No swap gave a gain that held on fresh deals.'
        : 'You have no spare card for this sorcerer. Try swaps from all cards.';
  return (
    <Part title="Swaps" about={about}>
      {gains.map((swap) => (
        <div key={swap.out} className="flex flex-wrap items-center justify-between gap-2">
          <div className="flex w-full items-center gap-1">
            <Strip card={swap.out} />
            <ArrowRight role="img" aria-label="makes way for" className="size-4 shrink-0 text-gold" />
            <Strip card={swap.in} />
          </div>
          <Figure worth={swap.gain} />
          {onSwap && (
            <Button size="sm" disabled={made.includes(swap)} onClick={() => onSwap(swap)}>
              {made.includes(swap) ? 'Swapped' : 'Make this swap'}
            </Button>
          )}
        </div>
      ))}
    </Part>
  );
}

export function Findings(props: FindingsProps): ReactNode {
  const { score, against, weakest } = props.report;
  const rows = CURRENT_RULESET.archetypes.map(({ name }, at) => ({ name, rate: against[at] ?? null }));
  return (
    <div className="grid grid-cols-1 gap-x-8 gap-y-5 md:grid-cols-2">
      <div className="flex flex-col gap-5">
        {score && (
          <p role="status" className="text-muted">
            <b className="gilded mr-2 font-display text-4xl">{percent(score.value)}</b>
            {range(score)}, from {score.sample.toLocaleString('en-GB')} games
          </p>
        )}
        {weakest.length > 0 && (
          <Part
            title="Pulling least weight"
            about="The wins in a hundred games that one copy adds, against a blank card."
          >
            <ul aria-label="Weakest cards" className="flex flex-col gap-1.5">
              {weakest.map(({ card, worth }) => (
                <li key={card} className="grid grid-cols-[minmax(0,1fr)_8rem] items-center gap-3 text-right">
                  <Strip card={card} />
                  <Figure worth={worth} />
                </li>
              ))}
            </ul>
          </Part>
        )}
        <Swaps {...props} />
      </div>
      <Part title="Match-ups" about="Its score against each archetype, with the 95% interval.">
        <MatchupList label="Match-ups" rows={rows} />
      </Part>
    </div>
  );
}
