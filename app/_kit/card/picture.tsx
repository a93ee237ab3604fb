import type { ReactNode } from 'react';

/** One of the SVG layers that `_kit/art` paints. */
export function Picture({ path, className }: { path: string; className?: string }): ReactNode {
  // eslint-disable-next-line @next/next/no-img-element -- next/image has nothing to optimise in an SVG, and adds script
  return <img src={`/art/${path}.svg`} alt="" loading="lazy" draggable={false} className={className} />;
}
