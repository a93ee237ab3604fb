import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type CardDefinition, type CardView, costFor, mayPayForSnare, powerOf, type School } from '@/engine';
import { counted } from '@/engine/text';
import { CardArt } from '../../card/card-art';
import { CardBack } from '../../card/card-back';
import { Stat } from '../../card/stat';
import { useSpot, useTableState } from '../state/context';
import { heldLabel } from '../state/labels';
import { useRuleset } from '../state/ruleset';
import { flag, type TableSide } from './side';

/** A sorcerer's power, and the cards that lie face down. */
export function PowerAndSnares(side: TableSide): ReactNode {
  const { seat, name, cardBack, player } = side;
  const { playing } = useTableState();
  const ruleset = useRuleset();
  const { snares } = ruleset;
  const power = powerOf(ruleset, player.sorcerer);
  if (!snares) return null;
  const { faceDown, faceDownCount: count, magic } = player;
  const armed = mayPayForSnare(ruleset, magic);
  const warning = armed ? 'A snare may spring.' : 'With no magic, no snare can spring.';
  return (
    <div className="power-and-snares" data-side={side.side}>
      {power && <Power {...side} power={power} />}
      <div
        className="face-down"
        data-spot={faceDown ? undefined : `face-down:${seat}`}
        role="group"
        aria-label={`${name}'s face-down cards, ${counted(count, 'card')}`}
      >
        {faceDown?.map((card) => <Laid key={card.id} card={card} sorcerer={player.sorcerer} magic={magic} />) ??
          Array.from({ length: count }, (_, at) => (
            <span
              key={at}
              className="laid"
              data-armed={flag(armed)}
              role="img"
              aria-label={`A face-down card. ${warning}`}
              title={warning}
            >
              <CardBack look={cardBack} />
            </span>
          ))}
        {playing && side.side === 'near' && count < snares.limit && <EmptyPlace cost={snares.setCost} />}
      </div>
    </div>
  );
}

function Power({ seat, name, onTurn, power }: TableSide & { power: CardDefinition }): ReactNode {
  const used = useTableState().frame.view.usedPower && onTurn;
  const label = `${name}'s power, ${power.name}, ${power.cost} magic, once a turn: ${power.text}${used ? ' Used.' : ''}`;
  return (
    <button {...useSpot(`power:${seat}`, label)} className="power" data-spent={flag(used)}>
      <CardArt card={power} />
      <Stat kind="cost" value={power.cost} />
    </button>
  );
}

function Laid({ card, sorcerer, magic }: { card: CardView; sorcerer: School | null; magic: number }): ReactNode {
  const ruleset = useRuleset();
  const printed = ruleset.card(card.card);
  const cost = costFor(ruleset, sorcerer, printed);
  const armed = printed.type === 'snare' && cost <= magic;
  const state = printed.type === 'snare' && !armed ? ' Too little magic is left for it to spring.' : '';
  return (
    <button
      {...useSpot(`card:${card.id}`, `Face down: ${heldLabel(card, sorcerer, ruleset)}${state}`)}
      className="laid"
      data-armed={flag(armed)}
    >
      <CardArt card={printed} finish={card.finish} />
      <Stat kind="cost" value={cost} printed={printed.cost} />
    </button>
  );
}

function EmptyPlace({ cost }: { cost: number }): ReactNode {
  const label = `Set a card face down, for ${cost} magic`;
  return (
    <button {...useSpot('set', label)} className="laid" title={label} data-empty>
      <Plus aria-hidden />
      <small aria-hidden>Set</small>
    </button>
  );
}
