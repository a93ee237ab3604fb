import './card.css';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type CardDefinition, type Finish } from '@/engine';
import { isMade } from '@/engine/made/mark';
import { cssVariables } from '../ui/css-variables';
import { CardArt } from './card-art';
import { Picture } from './picture';
import { RarityMark } from './rarity-mark';
import { RulesText } from './rules-text';
import { SchoolMark } from './school-mark';
import { Sheen } from './sheen';
import { Stat } from './stat';

/** Numbers that have changed in play. The printed ones are the default. */
interface CurrentNumbers {
  cost?: number;
  attack?: number;
  defence?: number;
  charges?: number;
}

interface CardProps extends CurrentNumbers {
  card: CardDefinition;
  finish?: Finish;
  className?: string;
}

/** The largest size, in hundredths of the card's width, at which this many letters fill the text box. */
function textSize(letters: number): number {
  return Math.min(8, 57 / Math.sqrt(letters));
}

function Corners({ definition, current }: { definition: CardDefinition; current: CurrentNumbers }): ReactNode {
  switch (definition.type) {
    case 'minion':
      return (
        <>
          <Stat kind="attack" value={current.attack ?? definition.attack} printed={definition.attack} />
          <Stat kind="defence" value={current.defence ?? definition.defence} printed={definition.defence} />
        </>
      );
    case 'ritual':
      return (
        <>
          <Stat kind="activation" value={`−${definition.activationCost}`} />
          <Stat kind="charges" value={current.charges ?? definition.charges} />
        </>
      );
    case 'enchantment':
      return (
        definition.modifiers && (
          <>
            <Stat kind="attack" value={definition.modifiers.attack.label.replace('*', '×')} />
            <Stat kind="defence" value={definition.modifiers.defence.label.replace('*', '×')} />
          </>
        )
      );
    case 'spell':
    case 'snare':
      return null;
  }
}

/** A card as wide as its parent. It only draws, and is made of spans so that it may sit in a button or a link. */
export function Card({ card, finish = 'normal', className, ...current }: CardProps): ReactNode {
  const { id, name, type, text, flavour, rarity, school, cost } = card;
  const open = finish === 'full-art' || finish === 'secret';
  const fit = {
    letters: name.length,
    'text-size': `${textSize((text || flavour).length * (text ? 1 : 1.3)).toFixed(2)}cqw`,
  };
  return (
    <span className={clsx('card', className)} data-finish={finish} data-rarity={rarity} style={cssVariables(fit)}>
      <span className="card-face">
        <CardArt card={card} finish={finish} />
        <Picture eager path={open ? `frames/${finish}/${type}` : `frames/${type}`} />
        {rarity === 'legendary' && <Picture eager path="frames/legendary" />}
        {finish !== 'normal' && <Sheen />}
      </span>
      <span className="card-name">{name}</span>
      <RarityMark rarity={rarity} className="card-rarity" />
      <span className="card-text">
        <span>{text ? <RulesText text={text} /> : <i>{flavour}</i>}</span>
      </span>
      <span className="card-type">
        {school} {type}
      </span>
      {school && <SchoolMark school={school} className="card-school" />}
      {isMade(id) && <span className="card-made">Player-made</span>}
      <Stat kind="cost" value={current.cost ?? cost} printed={cost} />
      <Corners definition={card} current={current} />
    </span>
  );
}
