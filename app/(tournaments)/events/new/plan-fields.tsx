import type { ReactNode } from 'react';
import { Field, Select } from '@/app/_kit/ui/field';
import { Segmented } from '@/app/_kit/ui/segmented';
import { LIMITED } from '@/engine/limited';
import { counted } from '@/engine/text';
import { CUTS, DECK_SOURCES, TOURNAMENT_LIMITS, type Plan, SYSTEMS, usualMinutes } from '@/engine/tournaments';
import { DECK_SOURCE_NAMES, SYSTEM_NAMES } from '../../_parts/words';

const ABOUT = {
  swiss: 'Everyone plays every round, against someone on a like score.',
  knockout: 'Lose a match and you are out. The bracket is drawn by lot.',
  arena: 'You are paired again as soon as you finish, until the time is up.',
  brought: 'Each player enters with a deck, of their own or ready-made.',
  sealed: `Each player opens ${LIMITED.sealedPacks} packs, and builds a deck from them.`,
  draft: `Tables of ${LIMITED.podSize} pick a card and pass the pack. Bots fill the empty seats.`,
};

const minutes = (count: number): string => counted(count, 'minute');
const seconds = (count: number): string => (count >= 120 ? minutes(count / 60) : counted(count, 'second'));

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  among: readonly Value[];
  say: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ label, value, among, say, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <Field label={label}>
      <Select value={among.indexOf(value)} onChange={(event) => onChange(among[Number(event.target.value)] ?? value)}>
        {among.map((each, index) => (
          <option key={index} value={index}>
            {say(each)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

function Kinds<Value extends keyof typeof ABOUT>({
  label,
  value,
  among,
  say,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <div className="col-span-full flex flex-col gap-1.5">
      <Segmented
        label={label}
        value={value}
        onChange={onChange}
        options={among.map((each) => ({ value: each, label: say(each) }))}
      />
      <p className="text-xs text-faint max-sm:min-h-8">{ABOUT[value]}</p>
    </div>
  );
}

interface FieldsProps {
  plan: Plan;
  change: (change: Partial<Plan>) => void;
}

export function SystemFields({ plan, change }: FieldsProps): ReactNode {
  const { system, bestOf } = plan;
  const arena = system === 'arena';
  const changeSystem = (system: Plan['system']): void =>
    change({ system, cut: 0, minutes: usualMinutes({ system, bestOf }), breakSeconds: system === 'arena' ? 10 : 30 });
  const rounds = Array.from({ length: TOURNAMENT_LIMITS.rounds }, (_, index) => index + 1);
  return (
    <>
      <Kinds label="System" value={system} among={SYSTEMS} say={(each) => SYSTEM_NAMES[each]} onChange={changeSystem} />
      {system === 'swiss' && (
        <>
          <Choice
            label="Rounds"
            value={plan.rounds}
            among={rounds}
            say={String}
            onChange={(rounds) => change({ rounds })}
          />
          <Choice
            label="Then a knockout"
            value={plan.cut}
            among={CUTS}
            say={(cut) => (cut ? `Top ${cut}` : 'None')}
            onChange={(cut) => change({ cut })}
          />
        </>
      )}
      <Choice
        label="Matches"
        value={bestOf}
        among={[1, 3] as const}
        say={(games) => (games === 1 ? 'One game' : 'Best of three')}
        onChange={(bestOf) => change({ bestOf, minutes: usualMinutes({ system, bestOf }) })}
      />
      <Choice
        label={arena ? 'Length' : 'Limit on a round'}
        value={plan.minutes}
        among={[5, 10, 15, 20, 30, 45, 50, 60, 90, 120]}
        say={minutes}
        onChange={(minutes) => change({ minutes })}
      />
      <Choice
        label={arena ? 'Rest after a match' : 'Break between rounds'}
        value={plan.breakSeconds}
        among={[5, 10, 30, 60, 120, 300, 600]}
        say={seconds}
        onChange={(breakSeconds) => change({ breakSeconds })}
      />
    </>
  );
}

export function DeckFields({ plan, change }: FieldsProps): ReactNode {
  return (
    <>
      <Kinds
        label="Decks"
        value={plan.decks}
        among={DECK_SOURCES}
        say={(each) => DECK_SOURCE_NAMES[each]}
        onChange={(decks) => change({ decks })}
      />
      {plan.decks === 'draft' && (
        <Choice
          label="Time for a pick"
          value={plan.pickSeconds}
          among={[15, 25, 40, 60, 90]}
          say={seconds}
          onChange={(pickSeconds) => change({ pickSeconds })}
        />
      )}
      {plan.decks !== 'brought' && (
        <Choice
          label="Time to build"
          value={plan.buildMinutes}
          among={[3, 5, 10, 15, 20, 30]}
          say={minutes}
          onChange={(buildMinutes) => change({ buildMinutes })}
        />
      )}
    </>
  );
}
