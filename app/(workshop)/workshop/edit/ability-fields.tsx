import type { ReactNode } from 'react';
import type { CardType } from '@/engine';
import { describeCue } from '@/engine/cards/describe';
import { type Moment, type EffectPlace, placeAfter, placeOf, placeOfBonus } from '@/engine/cards/schema';
import { type ActionSpec, type ConditionSpec, type EffectSpec, MOST_EFFECTS } from '@/engine/cards/spec';
import { type AbilityForm, CONDITIONS, EFFECTS } from '@/engine/made';
import { Add, Picker, Remove, ROW, Stepper } from './controls';
import { EffectFields } from './effect-fields';

const MEASURED: Record<ConditionSpec['measure'], string> = {
  magic: 'you have magic left (Hoard)',
  deficit: 'you are Outnumbered',
  graveyard: 'your graveyard has minions',
  charges: 'your ritual has charges',
  'face-down': 'you have cards face down',
};
const [FIRST_CONDITION] = CONDITIONS;

interface ConditionProps {
  label: string;
  condition: ConditionSpec;
  onChange: (condition: ConditionSpec) => void;
  onRemove: () => void;
}

function ConditionFields({ label, condition, onChange, onRemove }: ConditionProps): ReactNode {
  return (
    <div className={ROW}>
      <Picker
        label={label}
        value={condition}
        among={CONDITIONS}
        say={({ measure }) => MEASURED[measure]}
        onChange={onChange}
      />
      <Stepper
        label="At least"
        value={condition.atLeast}
        least={1}
        onChange={(atLeast) => onChange({ ...condition, atLeast })}
      />
      <Remove what="this condition" onClick={onRemove} />
    </div>
  );
}

interface EffectsProps {
  effects: EffectSpec[];
  place: EffectPlace;
  /** Whether the card has room for another. */
  room: boolean;
  onChange: (effects: EffectSpec[]) => void;
  /** More things to add. */
  children?: ReactNode;
}

function Effects({ effects, place, room, onChange, children }: EffectsProps): ReactNode {
  return (
    <>
      <ol className="flex flex-col gap-2">
        {effects.map((effect, at) => (
          <EffectFields
            key={at}
            effect={effect}
            place={placeAfter(place, effects.slice(0, at))}
            onChange={(next) => onChange(effects.with(at, next))}
            onRemove={effects.length > 1 ? () => onChange(effects.toSpliced(at, 1)) : undefined}
          />
        ))}
      </ol>
      <div className="-my-1 flex flex-wrap empty:hidden">
        {room && effects.length < MOST_EFFECTS && (
          <Add onClick={() => onChange([...effects, EFFECTS.draw.first])}>effect</Add>
        )}
        {children}
      </div>
    </>
  );
}

function sayMoment(type: CardType, moment: Moment): string {
  if (moment === 'play') return type === 'spell' ? 'When you cast it' : 'When you play it (Arrival)';
  return moment === 'use' ? 'When you use it, for an action' : describeCue(moment);
}

interface AbilityProps {
  type: CardType;
  ability: AbilityForm;
  moments: Moment[];
  room: boolean;
  onChange: (ability: AbilityForm) => void;
  onRemove?: () => void;
}

export function AbilityFields({ type, ability, moments, room, onChange, onRemove }: AbilityProps): ReactNode {
  const { moment, cost, action } = ability;
  const { condition, effects, bonus } = action;
  const place = placeOf(type, moment);
  const change = (part: Partial<ActionSpec>): void => onChange({ ...ability, action: { ...action, ...part } });
  return (
    <li className="flex flex-col gap-3 rounded-xl border border-line-strong/50 p-3">
      <div className={ROW}>
        <Picker
          label="When"
          value={moment}
          among={moments}
          say={(each) => sayMoment(type, each)}
          onChange={(next) => onChange({ ...ability, moment: next })}
        />
        {moment === 'use' && (
          <Stepper label="Magic" value={cost} least={0} onChange={(next) => onChange({ ...ability, cost: next })} />
        )}
        {onRemove && <Remove what="this ability" onClick={onRemove} />}
      </div>
      {condition && (
        <ConditionFields
          label="Only if"
          condition={condition}
          onChange={(next) => change({ condition: next })}
          onRemove={() => change({ condition: undefined })}
        />
      )}
      <Effects effects={effects} place={place} room={room} onChange={(next) => change({ effects: next })}>
        {!condition && <Add onClick={() => change({ condition: FIRST_CONDITION })}>condition</Add>}
        {!bonus && room && (
          <Add onClick={() => change({ bonus: { condition: FIRST_CONDITION, effects: [EFFECTS.draw.first] } })}>
            bonus
          </Add>
        )}
      </Effects>
      {bonus && (
        <>
          <ConditionFields
            label="A bonus if"
            condition={bonus.condition}
            onChange={(next) => change({ bonus: { ...bonus, condition: next } })}
            onRemove={() => change({ bonus: undefined })}
          />
          <Effects
            effects={bonus.effects}
            place={placeOfBonus(place, effects)}
            room={room}
            onChange={(next) => change({ bonus: { ...bonus, effects: next } })}
          />
        </>
      )}
    </li>
  );
}
