'use client';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';
import { Amount } from './amount';
import { useCollection } from './use-collection';

export function Purse(): ReactNode {
  const { data } = useCollection();
  if (!data) return null;
  return (
    <div role="group" aria-label="Your purse" className="panel flex h-10 items-center gap-4 rounded-full px-4 text-sm">
      <Amount of="gold" value={data.gold} />
      <Amount of="dust" value={data.dust} />
      <Link href="/packs" className="flex rounded-sm hover:text-gold-bright">
        <Amount of="packs" value={data.packs} />
      </Link>
    </div>
  );
}
