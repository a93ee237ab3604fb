import { Tooltip } from 'radix-ui';
import type { ReactNode } from 'react';
import { Card } from '@/app/_kit/card/card';
import { cardLabel } from '@/app/_kit/card/card-label';
import { Keywords } from '@/app/_kit/card/keywords';
import type { CardId, Finish } from '@/engine';
import { useCatalogue } from './catalogue';

interface CardPreviewProps {
  card: CardId;
  finish?: Finish;
  children: ReactNode;
}

/** Shows the whole card beside a line of a list, while that line has the pointer or the focus. */
export function CardPreview({ card: id, finish, children }: CardPreviewProps): ReactNode {
  const card = useCatalogue().card(id);
  return (
    <Tooltip.Provider delayDuration={150} disableHoverableContent>
      <Tooltip.Root>
        <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
        <Tooltip.Portal>
          <Tooltip.Content
            aria-label={cardLabel(card, finish)}
            side="left"
            sideOffset={24}
            collisionPadding={12}
            className="pointer-events-none z-50 w-64 rounded-2xl bg-night/90 shadow-[0_0_40px_28px_rgb(13_10_12/0.9)] max-lg:hidden"
          >
            <Card card={card} finish={finish} />
            <Keywords card={card} className="mt-3" />
          </Tooltip.Content>
        </Tooltip.Portal>
      </Tooltip.Root>
    </Tooltip.Provider>
  );
}
