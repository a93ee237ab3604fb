import type { ReactNode } from 'react';
import { DeckCover } from '@/app/_kit/card/deck-cover';
import { SchoolMark } from '@/app/_kit/card/school-mark';
import { CURRENT_RULESET, type Recipe, usualSorcerer } from '@/engine';

export function StarterChoice({ starters }: { starters: readonly Recipe[] }): ReactNode {
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-1.5 text-sm font-medium text-muted">Your first deck</legend>
      {starters.map(({ id, name, description, cards }, index) => (
        <label
          key={id}
          className="relative flex items-center gap-3 rounded-lg border border-line bg-night/50 p-2 transition-colors hover:border-line-strong has-checked:border-gold has-checked:bg-gold/8"
        >
          <input
            type="radio"
            name="starter"
            value={id}
            defaultChecked={index === 0}
            className="absolute inset-0 z-10 size-full cursor-pointer appearance-none rounded-lg"
          />
          <span className="relative block size-13 shrink-0 overflow-hidden rounded-md">
            <DeckCover cards={cards} />
            <SchoolMark
              school={usualSorcerer(CURRENT_RULESET, cards)}
              className="absolute right-0.5 bottom-0.5 size-5"
            />
          </span>
          <span>
            <span className="block font-display font-bold text-parchment">{name}</span>
            <span className="block text-xs leading-snug text-muted">{description}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
