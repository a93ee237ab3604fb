import type { ReactNode } from 'react';
import { CURRENT_RULESET, powerOf, type Ruleset, type School, SCHOOLS } from '@/engine';
import { capitalised } from '@/engine/cards/names';
import { CharacterPortrait } from './character-portrait';
import { SchoolMark } from './school-mark';

export function SorcererLine({ ruleset, school }: { ruleset: Ruleset; school: School }): ReactNode {
  const power = powerOf(ruleset, school);
  return (
    <div className="flex items-center gap-3">
      <span className="relative shrink-0">
        <CharacterPortrait id={school} className="size-12 ring-1 ring-gold-deep" />
        <SchoolMark school={school} className="absolute -right-1 -bottom-1 size-5" />
      </span>
      <p className="min-w-0 font-sans text-xs/snug text-muted">
        <b className="block font-serif text-base/tight text-parchment">
          {ruleset.schools?.sorcerers[school].name}, of {capitalised(school)}
        </b>
        {power?.name}, {power?.cost} magic: {power?.text}
      </p>
    </div>
  );
}

export function Sorcerers(): ReactNode {
  const sorcerers = CURRENT_RULESET.schools?.sorcerers;
  return (
    <div className="grid gap-3 sm:grid-cols-2 lg:grid-cols-[repeat(auto-fill,minmax(19rem,1fr))]">
      {SCHOOLS.map((school) => (
        <div key={school} className="panel flex flex-col gap-2 p-4">
          <SorcererLine ruleset={CURRENT_RULESET} school={school} />
          <p className="font-serif text-base/snug">
            {sorcerers?.[school].answer} <span className="text-muted">{sorcerers?.[school].weakness}</span>
          </p>
        </div>
      ))}
    </div>
  );
}
