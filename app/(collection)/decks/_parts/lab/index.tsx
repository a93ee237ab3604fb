import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/app/_kit/ui/button';
import { Dialog } from '@/app/_kit/ui/dialog';
import { onDemand } from '@/app/_kit/ui/on-demand';
import { DECK_SIZE } from '@/engine/collection';
import type { LabProps } from './lab';

const Lab = onDemand(async () => (await import('./lab')).Lab);

export function TestDeck(deck: LabProps): ReactNode {
  if (deck.cards.length !== DECK_SIZE) return null;
  return (
    <Dialog
      size="lg"
      title="Test this deck"
      description="These are games between bots, in your browser. Bots never plan ahead, so people will get other results."
      trigger={
        <Button>
          <FlaskConical aria-hidden /> Test this deck
        </Button>
      }
    >
      <Lab {...deck} />
    </Dialog>
  );
}
