import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { CardLines } from '@/app/(collection)/_parts/card-lines';
import { DeckShape } from '@/app/(collection)/_parts/deck-shape';
import type { Run } from '@/server/modules/solo';

export function RunDeck({ run: { picks } }: { run: Run }): ReactNode {
  return (
    <Panel title="Your deck">
      <DeckShape cards={picks} />
      <CardLines label="Your picks" cards={picks} dealt className="mt-4" />
    </Panel>
  );
}
