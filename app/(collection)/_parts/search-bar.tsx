import clsx from 'clsx';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FINISH_NAMES } from '@/app/_kit/card/card-label';
import { Stat } from '@/app/_kit/card/stat';
import { Button } from '@/app/_kit/ui/button';
import { Input, Select } from '@/app/_kit/ui/field';
import { SearchControls } from '@/app/_kit/ui/search-controls';
import { CARD_TYPES, CURRENT_RULESET, FINISHES, RARITIES } from '@/engine';
import { COSTS, OWNERSHIPS, SCHOOL_FILTERS, SORTS, TOP_COST } from './card-search';
import { useSearch } from './use-search';
import { capitalised } from './words';

interface ChoiceProps<Value> {
  label: string;
  /** The wording of no choice. Without it, one must be made. */
  any?: string;
  value: Value | null;
  values: readonly Value[];
  name?: (value: Value) => string | undefined;
  onChange: (value: Value | null) => void;
}

function Choice<Value extends string>({
  label,
  any,
  value,
  values,
  name = capitalised,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <Select
      aria-label={label}
      value={value ?? ''}
      onChange={(event) => onChange(values.find((each) => each === event.target.value) ?? null)}
      className={clsx('grow basis-28', any && value && '*:text-gold-bright')}
    >
      {any && <option value="">{any}</option>}
      {values.map((each) => (
        <option key={each} value={each}>
          {name(each)}
        </option>
      ))}
    </Select>
  );
}

function CostGems({ value, onChange }: { value: number | null; onChange: (cost: number | null) => void }): ReactNode {
  return (
    <div
      role="group"
      aria-label="Cost"
      className="flex items-center justify-between gap-1 max-md:order-last max-md:w-full"
    >
      {COSTS.map((cost) => (
        <button
          key={cost}
          type="button"
          aria-label={`Cost ${cost}${cost === TOP_COST ? ' or more' : ''}`}
          aria-pressed={value === cost}
          onClick={() => onChange(value === cost ? null : cost)}
          className={clsx(
            'flex rounded-full text-[1.3rem] transition hover:scale-110',
            value === cost ? 'scale-110 drop-shadow-[0_0_8px_var(--color-magic)]' : value !== null && 'grayscale',
          )}
        >
          <Stat kind="cost" value={cost === TOP_COST ? `${cost}+` : cost} />
        </button>
      ))}
    </div>
  );
}

const SET_NAMES = new Map(CURRENT_RULESET.sets.map(({ id, name }) => [id, name]));

export function SearchBar({ signedIn }: { signedIn: boolean }): ReactNode {
  const [search, change] = useSearch();
  const [unfolded, setUnfolded] = useState(false);
  const { q, school, type, cost, rarity, set, finish, own, sort } = search;
  const chosen = [school, type, rarity, set, finish, own].filter(Boolean).length;
  return (
    <SearchControls label="Filter cards" className="panel flex flex-col gap-2 p-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <Input
          type="search"
          aria-label="Search cards"
          placeholder="Search names and text"
          value={q}
          maxLength={100}
          onChange={(event) => change({ q: event.target.value })}
          className="min-w-0 grow basis-32"
        />
        <CostGems value={cost} onChange={(cost) => change({ cost })} />
        <Button aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)} className="md:hidden">
          <SlidersHorizontal aria-hidden /> Filters{chosen > 0 && ` (${chosen})`}
        </Button>
      </div>
      <div className={clsx('flex flex-wrap gap-2', !unfolded && 'max-md:hidden')}>
        <Choice
          label="School"
          any="Any school"
          value={school}
          values={SCHOOL_FILTERS}
          onChange={(school) => change({ school })}
        />
        <Choice label="Type" any="Any type" value={type} values={CARD_TYPES} onChange={(type) => change({ type })} />
        <Choice
          label="Rarity"
          any="Any rarity"
          value={rarity}
          values={RARITIES}
          onChange={(rarity) => change({ rarity })}
        />
        <Choice
          label="Set"
          any="Any set"
          value={set}
          values={[...SET_NAMES.keys()]}
          name={(id) => SET_NAMES.get(id)}
          onChange={(set) => change({ set })}
        />
        <Choice
          label="Finish"
          any="Any finish"
          value={finish}
          values={FINISHES}
          name={(id) => FINISH_NAMES[id]}
          onChange={(finish) => change({ finish })}
        />
        {signedIn && (
          <Choice
            label="Ownership"
            any="All cards"
            value={own}
            values={OWNERSHIPS}
            onChange={(own) => change({ own })}
          />
        )}
        <Choice
          label="Order"
          value={sort}
          values={SORTS}
          name={(key) => `By ${key}`}
          onChange={(sort) => change({ sort: sort ?? 'cost' })}
        />
      </div>
    </SearchControls>
  );
}
