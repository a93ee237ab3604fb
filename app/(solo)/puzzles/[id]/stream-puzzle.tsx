'use client';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { RatingChange } from '@/app/(game)/_parts/history/rating-change';
import { CURRENT_RULESET } from '@/engine';
import type { PuzzleStanding, ShownPuzzle } from '@/server/modules/solo';
import { PuzzleTable } from '../../_parts/puzzles/puzzle-table';
import { About, Leave, NextPuzzle, PlaceInQueue } from '../../_parts/puzzles/surroundings';
import { useServed } from '../../_parts/puzzles/use-served';

function Rating({ standing }: { standing: PuzzleStanding | null }): ReactNode {
  if (!standing) {
    return (
      <Link href="/sign-up?next=/puzzles" className="link">
        Sign up for a rating
      </Link>
    );
  }
  return (
    <span>
      Your rating <span className="font-semibold text-ink tabular-nums">{standing.rating}</span>{' '}
      <RatingChange change={standing.firstTry?.change ?? null} />
    </span>
  );
}

export function StreamPuzzle({ puzzle }: { puzzle: ShownPuzzle }): ReactNode {
  const { posed, standing, debrief } = useServed(puzzle);
  const rated = standing?.atStake;
  const { rulesVersion } = puzzle.view;
  const edition = rulesVersion < CURRENT_RULESET.version ? `, by the rules of edition ${rulesVersion}` : '';
  return (
    <PuzzleTable
      {...posed}
      title="Puzzle"
      task={`Win this turn${edition}. ${rated ? 'This try is rated: a retry or a hint counts as a miss.' : 'This try is not rated.'}`}
      stakes={
        <span className="flex items-center gap-2">
          <Rating standing={standing} />
          <PlaceInQueue />
        </span>
      }
      forfeit={rated ? 'It will count as a miss for your rating.' : undefined}
      tools={<Leave />}
      details={
        <div className="flex flex-col items-center gap-3 text-muted">
          <Rating standing={standing} />
          {debrief && <About {...debrief} />}
        </div>
      }
      onward={!rated && <NextPuzzle>Next</NextPuzzle>}
    />
  );
}
