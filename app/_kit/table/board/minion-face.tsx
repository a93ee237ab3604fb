import { Anchor, Hammer, Moon, Shield, Swords, Zap } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { type CardView, type MinionView } from '@/engine';
import { isMade } from '@/engine/made/mark';
import { CardArt } from '../../card/card-art';
import { Sheen } from '../../card/sheen';
import { Stat } from '../../card/stat';
import { useRuleset } from '../state/ruleset';

const ENCHANTMENTS_SHOWN = 4;

/** The framed illustration and name of a card on the board. */
export function TokenFace({ piece }: { piece: Pick<CardView, 'card' | 'finish'> }): ReactNode {
  const { card } = useRuleset();
  return (
    <>
      <span className="token-frame">
        <span className="token-art" data-finish={piece.finish}>
          <CardArt card={card(piece.card)} finish={piece.finish} />
          {piece.finish !== 'normal' && <Sheen />}
        </span>
      </span>
      <span className="token-name">
        <span>
          {isMade(piece.card) && (
            <Hammer aria-label="Player-made" className="mr-[0.2em] inline size-[0.9em] text-dust" />
          )}
          {card(piece.card).name}
        </span>
      </span>
    </>
  );
}

export const MinionFace = memo(function MinionFace({
  minion,
  onTurn,
}: {
  minion: MinionView;
  onTurn: boolean;
}): ReactNode {
  const { card } = useRuleset();
  const definition = card(minion.card);
  const printed = definition.type === 'minion' ? definition : minion;
  return (
    <>
      <TokenFace piece={minion} />
      {minion.silenced && <span className="gag">Silenced</span>}
      {minion.ward && <span className="ward" />}
      <span className="enchantments">
        {minion.enchantments.slice(-ENCHANTMENTS_SHOWN).map((enchantment) => (
          <span key={enchantment.id}>
            <CardArt card={card(enchantment.card)} finish={enchantment.finish} />
          </span>
        ))}
        {minion.enchantments.length > ENCHANTMENTS_SHOWN && <b>{minion.enchantments.length}</b>}
      </span>
      {onTurn && (
        <span className="actions-left">
          {minion.actions === 0 ? <Moon fill="currentColor" /> : <Swords />}
          {minion.actions > 1 && `×${minion.actions}`}
        </span>
      )}
      <span className="marks">
        {minion.guard && (
          <span className="mark text-slate-200">
            <Shield fill="currentColor" />
          </span>
        )}
        {minion.anchored && (
          <span className="mark text-sky-200">
            <Anchor />
          </span>
        )}
        {minion.triggers.length > 0 && (
          <span className="mark text-gold">
            <Zap fill="currentColor" />
          </span>
        )}
      </span>
      {(['attack', 'defence'] as const).map((kind) => (
        <span key={kind} className="token-stat" data-kind={kind}>
          <Stat kind={kind} value={Math.max(0, minion[kind])} printed={printed[kind]} />
        </span>
      ))}
    </>
  );
});
