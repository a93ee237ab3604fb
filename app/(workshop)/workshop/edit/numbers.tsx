import type { ReactNode } from 'react';
import { Checkbox } from '@/app/_kit/ui/toggle';
import { KEYWORDS } from '@/engine';
import type { CardSpec, ModifierSpec, SpecOf } from '@/engine/cards/spec';
import { MADE_LIMITS } from '@/engine/made';
import { Picker, ROW, Stepper } from './controls';

type SpecEdit<Type extends CardSpec['type']> = (part: Partial<SpecOf<Type>>) => void;

const MODIFIERS: (ModifierSpec | undefined)[] = [
  undefined,
  { kind: 'plus', amount: 1 },
  { kind: 'becomes', amount: 1 },
  { kind: 'doubled' },
];
const MODIFIED = { plus: 'changes by', becomes: 'becomes', doubled: 'is doubled' };
const ACTIONS = new Map([
  [undefined, 'as usual'],
  [1, 'one more each turn'],
  [-1, 'one fewer each turn'],
] as const);

interface KeywordsProps<Word> {
  among: readonly Word[];
  value: Word[] | undefined;
  onChange: (keywords: Word[]) => void;
  children?: ReactNode;
}

function KeywordBoxes<Word extends keyof typeof KEYWORDS>({
  among,
  value = [],
  onChange,
  children,
}: KeywordsProps<Word>): ReactNode {
  return (
    <div className="flex basis-full flex-wrap gap-x-5">
      {among.map((word) => (
        <Checkbox
          key={word}
          label={<span title={KEYWORDS[word].tooltip}>{KEYWORDS[word].name}</span>}
          checked={value.includes(word)}
          onChange={(has) => onChange(among.filter((each) => (each === word ? has : value.includes(each))))}
        />
      ))}
      {children}
    </div>
  );
}

interface ModifierProps {
  label: string;
  value: ModifierSpec | undefined;
  onChange: (modifier: ModifierSpec | undefined) => void;
}

function ModifierFields({ label, value, onChange }: ModifierProps): ReactNode {
  return (
    <div className={`${ROW} basis-full`}>
      <Picker
        label={`Its minion’s ${label.toLowerCase()}`}
        value={value}
        among={MODIFIERS}
        say={(each) => (each ? MODIFIED[each.kind] : 'stays')}
        onChange={onChange}
      />
      {value && 'amount' in value && (
        <Stepper
          label={label}
          value={value.amount}
          least={value.kind === 'plus' ? -MADE_LIMITS.number : 0}
          onChange={(amount) => onChange({ ...value, amount })}
        />
      )}
    </div>
  );
}

function EnchantmentNumbers({
  card,
  change,
}: {
  card: SpecOf<'enchantment'>;
  change: SpecEdit<'enchantment'>;
}): ReactNode {
  return (
    <>
      <Stepper
        label="Ability surcharge"
        value={card.surcharge ?? 0}
        least={0}
        onChange={(more) => change({ surcharge: more || undefined })}
      />
      <Picker
        label="Actions"
        value={card.actions}
        among={[...ACTIONS.keys()]}
        say={(each) => ACTIONS.get(each) ?? ''}
        onChange={(actions) => change({ actions })}
      />
      <ModifierFields label="Attack" value={card.attack} onChange={(attack) => change({ attack })} />
      <ModifierFields label="Defence" value={card.defence} onChange={(defence) => change({ defence })} />
      <KeywordBoxes among={['guard', 'anchored']} value={card.keywords} onChange={(keywords) => change({ keywords })}>
        <Checkbox label="Silences" checked={card.silences ?? false} onChange={(silences) => change({ silences })} />
      </KeywordBoxes>
    </>
  );
}

/** The numbers and keywords that a card has because of its type. */
export function Numbers({ card, change }: { card: CardSpec; change: (part: object) => void }): ReactNode {
  switch (card.type) {
    case 'minion':
      return (
        <>
          <Stepper label="Attack" value={card.attack} least={0} onChange={(attack) => change({ attack })} />
          <Stepper label="Defence" value={card.defence} least={1} onChange={(defence) => change({ defence })} />
          <KeywordBoxes
            among={['guard', 'ward', 'swift', 'anchored']}
            value={card.keywords}
            onChange={(keywords) => change({ keywords })}
          />
        </>
      );
    case 'ritual':
      return (
        <>
          <Stepper label="Charges" value={card.charges} least={1} onChange={(charges) => change({ charges })} />
          <Stepper
            label="Charges a use"
            value={card.activationCost}
            least={1}
            onChange={(activationCost) => change({ activationCost })}
          />
        </>
      );
    case 'enchantment':
      return <EnchantmentNumbers card={card} change={change} />;
    case 'spell':
    case 'snare':
      return null;
  }
}
