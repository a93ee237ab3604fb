import { type ReactNode, useState } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { effectsOf } from '@/engine/cards/spec';
import {
  abilitiesOf,
  type AbilityForm,
  freeMoments,
  isEqual,
  MADE_LIMITS,
  type MadeCard,
  mended,
  newAbility,
  withAbilities,
} from '@/engine/made';
import { AbilityFields } from './ability-fields';
import { Add } from './controls';

export function Abilities({ card, onChange }: { card: MadeCard; onChange: (card: MadeCard) => void }): ReactNode {
  // A card keeps its abilities by kind. While they are being edited, they stay in the order that the player has them.
  const [edited, setEdited] = useState<AbilityForm[]>();
  const abilities =
    edited && isEqual(withAbilities(card, edited), card) ? mended(card.type, edited) : abilitiesOf(card);
  const room = effectsOf(card).length < MADE_LIMITS.effects;
  const [free] = freeMoments(card.type, abilities);
  const needsOne = card.type !== 'minion' && card.type !== 'enchantment';

  function change(next: AbilityForm[]): void {
    setEdited(mended(card.type, next));
    onChange(withAbilities(card, next));
  }

  return (
    <Panel
      title="Abilities"
      actions={free && room && <Add onClick={() => change([...abilities, newAbility(free)])}>ability</Add>}
    >
      {abilities.length === 0 && <p className="text-sm text-muted">It has none, so the card shows its flavour.</p>}
      <ol className="flex flex-col gap-3">
        {abilities.map((ability, at) => (
          <AbilityFields
            key={at}
            type={card.type}
            ability={ability}
            moments={freeMoments(card.type, abilities.toSpliced(at, 1))}
            room={room}
            onChange={(next) => change(abilities.with(at, next))}
            onRemove={needsOne && abilities.length === 1 ? undefined : () => change(abilities.toSpliced(at, 1))}
          />
        ))}
      </ol>
    </Panel>
  );
}
