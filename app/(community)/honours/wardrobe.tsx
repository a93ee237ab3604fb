import clsx from 'clsx';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Panel } from '@/app/_kit/ui/panel';
import { type AchievementId, ACHIEVEMENTS, type Look, mayWear } from '@/engine/honours';

interface WardrobeProps<Id extends string> {
  title: string;
  looks: Record<Id, Look>;
  earned: readonly AchievementId[];
  /** Null is the usual look. */
  worn: Id | null;
  pending: boolean;
  onWear: (id: Id | null) => void;
  children: (id: Id | null) => ReactNode;
}

export function Wardrobe<Id extends string>(props: WardrobeProps<Id>): ReactNode {
  const { title, looks, earned, worn, pending, onWear, children: draw } = props;
  // Object.entries forgets the type of the keys.
  const choices: [Id | null, Look][] = [[null, { name: 'The usual' }], ...(Object.entries(looks) as [Id, Look][])];
  return (
    <Panel title={title}>
      <div
        role="radiogroup"
        aria-label={title}
        aria-busy={pending}
        className="grid grid-cols-[repeat(auto-fill,minmax(4.5rem,1fr))] gap-1 sm:grid-cols-[repeat(auto-fill,minmax(6.25rem,1fr))]"
      >
        {choices.map(([id, look]) => {
          const needs = mayWear(look, earned) ? undefined : look.needs;
          return (
            <label
              key={id}
              title={needs && ACHIEVEMENTS[needs].text}
              className={clsx(
                'relative rounded-xl p-2 text-center text-xs text-muted has-checked:bg-gold/15 has-checked:text-gold-bright has-checked:ring-2 has-checked:ring-gold',
                pending && 'has-checked:animate-pulse',
              )}
            >
              <span className={clsx('mb-1.5 block', needs && 'opacity-45 grayscale-50')}>{draw(id)}</span>
              {needs && <Lock aria-label={`${look.name} needs`} className="mr-1 inline size-3 align-[-1px]" />}
              {needs ? ACHIEVEMENTS[needs].name : look.name}
              <input
                type="radio"
                name={title}
                checked={id === worn}
                disabled={needs !== undefined}
                onChange={() => onWear(id)}
                className="absolute inset-0 size-full appearance-none rounded-xl enabled:cursor-pointer"
              />
            </label>
          );
        })}
      </div>
    </Panel>
  );
}
