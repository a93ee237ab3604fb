import clsx from 'clsx';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/app/_kit/ui/link';

interface TileProps {
  href: string;
  title: string;
  /** It covers the top of the tile. */
  picture: ReactNode;
  /** How far the visitor has come. */
  progress?: string;
  action: string;
  className?: string;
  children: ReactNode;
}

/** A way into one of the site's modes. */
export function Tile({ href, title, picture, progress, action, className, children }: TileProps): ReactNode {
  return (
    <Link
      href={href}
      className={clsx('group panel flex flex-col overflow-hidden transition hover:border-gold-deep', className)}
    >
      <div className="h-28 overflow-hidden mask-b-from-55% sm:h-36">{picture}</div>
      <div className="flex grow flex-col p-4 pt-1 sm:p-5 sm:pt-1">
        <p className="eyebrow">{progress}</p>
        <h2 className="gilded font-display text-xl font-bold">{title}</h2>
        <p className="mt-1 mb-3 grow font-serif text-muted">{children}</p>
        <p className="flex items-center gap-1.5 text-sm font-semibold text-gold group-hover:text-gold-bright">
          {action} <ArrowRight aria-hidden className="size-4 transition group-hover:translate-x-0.5" />
        </p>
      </div>
    </Link>
  );
}
