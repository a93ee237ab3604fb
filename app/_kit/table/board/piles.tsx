import { Skull } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '@/engine/text';
import { CardArt } from '../../card/card-art';
import { CardBack } from '../../card/card-back';
import type { Panel } from '../model/panel';
import { useSpot } from '../state/context';
import { useRuleset } from '../state/ruleset';
import { FateBadge } from './fate';
import { flag, type TableSide } from './side';

export function Piles({
  side,
  seat,
  name,
  cardBack,
  player,
  onOpen,
}: TableSide & { onOpen: (panel: Panel) => void }): ReactNode {
  const { graveyard, deckSize } = player;
  const { card } = useRuleset();
  const top = graveyard.at(-1);
  return (
    <div className="piles" data-side={side}>
      <button
        {...useSpot(`graveyard:${seat}`, `${name}'s graveyard, ${counted(graveyard.length, 'card')}`)}
        className="pile"
        title="Graveyard"
        data-filled={flag(top)}
        onClick={() => onOpen({ type: 'graveyard', seat })}
      >
        {top && (
          <CardArt card={card(top.card)} className="absolute inset-0 rounded-[inherit] brightness-50 grayscale-75" />
        )}
        <Skull aria-hidden className={top ? undefined : 'opacity-40'} />
        <b>{graveyard.length}</b>
      </button>
      <button
        {...useSpot(`deck:${seat}`, `${name}'s deck, ${counted(deckSize, 'card')}`)}
        className="pile"
        title="Deck"
        data-filled={flag(deckSize)}
        onClick={() => onOpen({ type: 'deck', seat })}
      >
        {deckSize > 0 && <CardBack look={cardBack} />}
        <b>{deckSize}</b>
        <FateBadge spot={`deck:${seat}`} />
      </button>
    </div>
  );
}
