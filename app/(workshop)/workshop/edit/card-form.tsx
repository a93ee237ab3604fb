import { type ReactNode, useState } from 'react';
import { Field, Input } from '@/app/_kit/ui/field';
import { Panel } from '@/app/_kit/ui/panel';
import { Segmented } from '@/app/_kit/ui/segmented';
import { CARD_TYPES, RARITIES, SCHOOLS } from '@/engine';
import { capitalised } from '@/engine/cards/names';
import { LONGEST_FLAVOUR, LONGEST_NAME } from '@/engine/cards/spec';
import { asType, type MadeCard, madeCardSchema } from '@/engine/made';
import { Abilities } from './abilities';
import { Picker, ROW, Stepper } from './controls';
import { Numbers } from './numbers';
import { PictureFields } from './picture-fields';

const TYPES = CARD_TYPES.map((value) => ({
  value,
  label: capitalised(value),
}));

interface CardFormProps {
  card: MadeCard;
  onChange: (card: MadeCard) => void;
}

/** Text that is not yet fit for the card, such as no name at all, stays in its field. */
function Words({ card, onChange, part, most }: CardFormProps & { part: 'name' | 'flavour'; most: number }): ReactNode {
  const [unfit, setUnfit] = useState<string>();
  function type(text: string): void {
    const { data } = madeCardSchema.safeParse({ ...card, [part]: text });
    setUnfit(data ? undefined : text);
    if (data) onChange(data);
  }
  return (
    <Field
      label={capitalised(part)}
      error={unfit?.trim() && 'It holds a character that cannot be printed.'}
      className="grow-3 basis-44"
    >
      <Input
        value={unfit ?? card[part]}
        maxLength={most}
        autoComplete="off"
        onChange={(event) => type(event.target.value)}
        onBlur={() => setUnfit(undefined)}
      />
    </Field>
  );
}

export function CardForm(props: CardFormProps): ReactNode {
  const { card, onChange } = props;
  const change = (part: object): void => onChange(madeCardSchema.safeParse({ ...card, ...part }).data ?? card);
  return (
    <>
      <Panel className="flex flex-col gap-4">
        <div className={ROW}>
          <Words {...props} part="name" most={LONGEST_NAME} />
          <Picker
            label="Rarity"
            value={card.rarity}
            among={RARITIES}
            say={String}
            onChange={(rarity) => change({ rarity })}
            className="basis-32!"
          />
          <Picker
            label="School"
            value={card.school}
            among={[undefined, ...SCHOOLS]}
            say={(school) => capitalised(school ?? 'neutral')}
            onChange={(school) => change({ school })}
            className="basis-32!"
          />
        </div>
        <Segmented
          label="Type"
          value={card.type}
          options={TYPES}
          onChange={(type) => onChange(asType(card, type))}
          className="max-sm:*:px-0.5 max-sm:*:text-xs"
        />
        <div className={ROW}>
          <Stepper
            label={card.type === 'snare' ? 'Cost to spring' : 'Cost'}
            value={card.cost}
            least={0}
            onChange={(cost) => change({ cost })}
          />
          <Numbers card={card} change={change} />
        </div>
        <div className={ROW}>
          <Words {...props} part="flavour" most={LONGEST_FLAVOUR} />
        </div>
      </Panel>
      <Abilities {...props} />
      <PictureFields art={card.art} onChange={(art) => change({ art })} />
    </>
  );
}
