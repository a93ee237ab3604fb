import { Hammer } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '@/app/_kit/api/client';
import { Button } from '@/app/_kit/ui/button';
import { Confirm } from '@/app/_kit/ui/dialog';
import { Notice } from '@/app/_kit/ui/states';
import { toast } from '@/app/_kit/ui/toast';
import { CURRENT_RULESET, type CardId } from '@/engine';
import { ECONOMY, playableSet } from '@/engine/collection';
import { counted } from '@/engine/text';
import { CardTally } from './card-tally';
import type { OwnCollection } from './use-collection';
import { useRequest } from './use-request';

interface CraftButtonProps {
  cards: CardId[];
  collection: OwnCollection;
  label: string;
}

export function CraftButton({ cards, collection: { dust, boundDust, owned }, label }: CraftButtonProps): ReactNode {
  const cost = cards.reduce((sum, id) => sum + ECONOMY.craftCost[CURRENT_RULESET.card(id).rarity], 0);
  const copies = counted(cards.length, 'copy', 'copies');
  const craft = useRequest(
    (cards: CardId[], requestId) => api.collection.craft.mutate({ cards, requestId }),
    () => toast(`Crafted ${copies}.`, 'good'),
  );
  return (
    <Confirm
      trigger={
        <Button variant={cost > dust ? 'secondary' : 'primary'} disabled={cost > dust} busy={craft.busy}>
          <Hammer aria-hidden /> {label} for {cost.toLocaleString('en')} dust
        </Button>
      }
      title={`Craft ${copies}?`}
      description={`This takes ${cost} of your ${dust} dust.${boundDust > 0 ? ` Your ${boundDust} bound dust is spent first, and what it makes cannot be traded.` : ''}`}
      confirmLabel="Craft"
      onConfirm={() => craft.send(cards)}
    >
      <CardTally cards={cards} />
      {cards.some((id) => (owned.get(id) ?? 0) >= playableSet(id)) && (
        <Notice className="mt-3">You already own as many as a deck can hold.</Notice>
      )}
    </Confirm>
  );
}
