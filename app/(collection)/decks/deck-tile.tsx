import type { ReactNode } from 'react';
import { DeckCover } from '@/app/_kit/card/deck-cover';
import { SchoolMark } from '@/app/_kit/card/school-mark';
import { Link } from '@/app/_kit/ui/link';
import { type CardId, CURRENT_RULESET, type School, usualSorcerer } from '@/engine';
import type { DeckCheck } from '@/engine/collection';
import { DeckStatus } from './_parts/deck-status';

export const SHELF = 'grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3';

interface TileProps {
  href: string;
  deck: { name: string; cards: readonly CardId[]; sorcerer?: School | null; description?: string };
  check: DeckCheck | undefined;
  children?: ReactNode;
}

export function DeckTile({
  href,
  deck: { name, cards, sorcerer, description },
  check,
  children,
}: TileProps): ReactNode {
  const school = sorcerer ?? usualSorcerer(CURRENT_RULESET, cards);
  return (
    <li className="flex">
      <Link
        href={href}
        className="panel flex w-full flex-col overflow-hidden transition hover:-translate-y-0.5 hover:border-gold-deep"
      >
        <span className="h-32 mask-b-from-70%">
          <DeckCover cards={cards} />
        </span>
        <span className="flex grow flex-col gap-2 p-4 pt-1">
          <span className="flex items-center gap-2">
            <span className="grow truncate font-display text-lg font-bold text-gold-bright">{name}</span>
            <span className="text-xs text-muted capitalize">{school}</span>
            <SchoolMark school={school} className="size-6" />
          </span>
          {description && <span className="grow text-sm text-muted">{description}</span>}
          {children}
          {check && <DeckStatus size={cards.length} check={check} />}
        </span>
      </Link>
    </li>
  );
}
