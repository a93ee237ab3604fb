import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import type { Recipe } from '@/engine';
import { GUIDES } from './guides';

export function Guide({ recipe: { id, description } }: { recipe: Recipe }): ReactNode {
  const guide = GUIDES[id];
  if (!guide) return null;
  const parts = {
    'The plan': description,
    'Keep at the redraw': `${guide.keep.join(', ')}.`,
    'What it fears': guide.fears,
  };
  return (
    <Panel className="mb-6">
      <dl className="grid grid-cols-1 gap-x-8 gap-y-3 md:grid-cols-3">
        {Object.entries(parts).map(([title, text]) => (
          <div key={title}>
            <dt className="eyebrow">{title}</dt>
            <dd className="mt-1 font-serif text-lg/snug">{text}</dd>
          </div>
        ))}
      </dl>
      <Link href="/decks/matchups" className="link mt-3 inline-block text-sm">
        See what beats what
      </Link>
    </Panel>
  );
}
