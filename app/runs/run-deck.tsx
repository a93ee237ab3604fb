import type { ReactNode } from 'react';
import type { Run } from '@/server/features/runs';
import { CardLines } from '../_components/collection/card-lines';
import { DeckShape } from '../_components/collection/deck-shape';
import { Panel } from '../_components/ui/panel';

export function RunDeck({ run: { picks } }: { run: Run }): ReactNode {
  return (
    <Panel title="Your deck">
      <DeckShape cards={picks} />
      <CardLines label="Your picks" cards={picks} className="mt-4" />
    </Panel>
  );
}
