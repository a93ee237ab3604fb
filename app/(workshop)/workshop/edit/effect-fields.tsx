import type { ReactNode } from 'react';
import { CURRENT_RULESET } from '@/engine';
import { describeWho, UNITS } from '@/engine/cards/describe';
import type { EffectPlace } from '@/engine/cards/schema';
import type { EffectSpec, Measure, Who } from '@/engine/cards/spec';
import { changed, EFFECTS, MADE_LIMITS, measuresFor, nameable, whomFor } from '@/engine/made';
import { Picker, Remove, ROW, Stepper } from './controls';

interface EffectProps {
  effect: EffectSpec;
  place: EffectPlace;
  onChange: (effect: EffectSpec) => void;
  onRemove?: () => void;
}

const FIRSTS: EffectSpec[] = Object.values(EFFECTS).map(({ first }) => first);

const sayWho = (who: Who): string =>
  typeof who === 'object'
    ? 'an enemy minion with little attack'
    : who === 'it'
      ? 'it (the same minion)'
      : describeWho(who);
const sayPer = (per: Measure | undefined): string => (per ? `for each ${UNITS[per]}` : 'once');
const nameOf = (id: string): string => CURRENT_RULESET.card(id).name;

export function EffectFields({ effect, place, onChange, onRemove }: EffectProps): ReactNode {
  const change = (part: object): void => onChange(changed(effect, part, place) ?? effect);
  const number = (key: 'amount' | 'attack' | 'defence', label: string, value: number): ReactNode => (
    <Stepper
      label={label}
      value={value}
      least={changed(effect, { [key]: -1 }, place) ? -MADE_LIMITS.number : 1}
      onChange={(next) => change({ [key]: next })}
    />
  );
  const measures = measuresFor(effect, place);
  return (
    <li className="flex items-start gap-1 rounded-lg bg-night/50 p-2.5">
      <div className={`${ROW} min-w-0 grow`}>
        <Picker
          label="Effect"
          value={effect}
          among={FIRSTS}
          say={({ kind }) => EFFECTS[kind].label}
          onChange={onChange}
        />
        {'card' in effect && (
          <Picker
            label="Card"
            value={effect.card}
            among={nameable(effect.kind)
              .map(({ id }) => id)
              .sort()}
            say={nameOf}
            onChange={(card) => change({ card })}
          />
        )}
        {'who' in effect && (
          <Picker<Who>
            label="Whom"
            value={effect.who}
            among={whomFor(effect, place)}
            say={sayWho}
            onChange={(who) => change({ who })}
          />
        )}
        {'who' in effect && typeof effect.who === 'object' && (
          <Stepper
            label="Attack up to"
            value={effect.who.anEnemyUpTo}
            least={0}
            onChange={(anEnemyUpTo) => change({ who: { anEnemyUpTo } })}
          />
        )}
        {'amount' in effect && number('amount', 'Amount', effect.amount)}
        {'attack' in effect && number('attack', 'Attack change', effect.attack)}
        {'defence' in effect &&
          number('defence', 'attack' in effect ? 'Defence change' : 'With defence', effect.defence)}
        {measures.length > 0 && (
          <Picker
            label="How often"
            value={'per' in effect ? effect.per : undefined}
            among={[undefined, ...measures]}
            say={sayPer}
            onChange={(per) => change({ per })}
          />
        )}
      </div>
      {onRemove && <Remove what="this effect" onClick={onRemove} />}
    </li>
  );
}
