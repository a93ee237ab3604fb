import type { ReactNode } from 'react';

export const pictureAt = (path: string): string => `/art/${path}.svg`;

/** One of the SVG layers that `_kit/art` paints. An `eager` one is fetched with the page, and any other as it nears the screen. */
export function Picture({ path, className, eager }: { path: string; className?: string; eager?: boolean }): ReactNode {
  return (
    // eslint-disable-next-line @next/next/no-img-element -- next/image has nothing to optimise in an SVG, and adds script
    <img src={pictureAt(path)} alt="" loading={eager ? 'eager' : 'lazy'} draggable={false} className={className} />
  );
}
