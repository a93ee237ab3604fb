import clsx from 'clsx';
import type { ReactNode } from 'react';

/** A place on a map, in hundredths of its width and its height. */
interface MapPoint {
  x: number;
  y: number;
}

/** The road runs across a wide map and down a tall one, swinging from side to side. */
export type MapShape = 'wide' | 'tall';

export function stopAt(shape: MapShape, index: number, stops: number): MapPoint {
  const along = index / (stops - 1);
  const swing = (index % 2 === 0 ? 1 : -1) * (1 - 0.2 * Math.cos(index * 2));
  return shape === 'wide' ? { x: 9 + along * 80, y: 66 + swing * 9 } : { x: 50 - swing * 22, y: 28 + along * 58 };
}

function bend(shape: MapShape, from: MapPoint, to: MapPoint): string {
  const [x, y] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  // On a tall map it leaves a stop sideways, to keep clear of the name beneath.
  const pull = shape === 'wide' ? `C${x} ${from.y} ${x} ${to.y}` : `C${to.x} ${from.y} ${to.x} ${y}`;
  return `M${from.x} ${from.y}${pull} ${to.x} ${to.y}`;
}

interface RoadProps {
  shape: MapShape;
  stops: number;
  /** How many stops have been reached. */
  reached: number;
  className: string;
}

export function Road({ shape, stops, reached, className }: RoadProps): ReactNode {
  const stretches = Array.from({ length: stops - 1 }, (_, index) =>
    bend(shape, stopAt(shape, index, stops), stopAt(shape, index + 1, stops)),
  );
  const travelled = stretches.slice(0, Math.max(0, reached - 1)).join('');
  return (
    <svg aria-hidden viewBox="0 0 100 100" preserveAspectRatio="none" className={clsx('map-road', className)}>
      <path d={stretches.join('')} data-part="bed" />
      <path d={stretches.join('')} data-part="ahead" />
      <path d={travelled} data-part="travelled" />
    </svg>
  );
}
