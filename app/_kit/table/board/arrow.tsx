import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { centreOf, elementAt, onTable, type Point, type Spot } from '../input/spots';

interface ArrowProps {
  table: RefObject<HTMLElement | null>;
  from: Spot;
  /** The target that the arrow has locked on to. Without one it follows the pointer. */
  to: Spot | null;
  /** Drawn at the pointer in place of the arrow. */
  carried?: ReactNode;
}

/** It keeps the pointer's position to itself, so that moving the pointer redraws nothing else. */
export function Arrow({ table, from, to, carried }: ArrowProps): ReactNode {
  const [ends, setEnds] = useState<readonly [Point, Point] | null>(null);

  useEffect(() => {
    const root = table.current;
    if (!root) return;
    const draw = (event?: PointerEvent): void => {
      const source = elementAt(root, from);
      const target = to && elementAt(root, to);
      const pointer = event && onTable(root, { x: event.clientX, y: event.clientY });
      const tip = pointer ?? (target && centreOf(root, target));
      if (source && tip)
        setEnds((ends) => (event || !ends || !root.matches(':hover') ? [centreOf(root, source), tip] : ends));
    };
    draw();
    window.addEventListener('pointermove', draw);
    return () => window.removeEventListener('pointermove', draw);
  }, [table, from, to]);

  if (!ends) return null;
  const [tail, tip] = ends;
  if (carried) {
    return (
      <div className="carried" style={{ translate: `${tip.x}px ${tip.y}px` }}>
        {carried}
      </div>
    );
  }
  const length = Math.hypot(tip.x - tail.x, tip.y - tail.y);
  if (length < 50) return null;
  const angle = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  const bow = (tip.x < tail.x ? 1 : -1) * length * 0.14;
  // It starts clear of the middle of its source, where the outcome is written.
  const [start, neck] = [Math.min(44, length / 4), length - 34];
  return (
    <svg className="arrow" data-locked={to ? '' : undefined}>
      <g
        transform={`translate(${tail.x} ${tail.y}) rotate(${angle})`}
        fill="currentColor"
        stroke="#2a0d04"
        strokeWidth="2"
        strokeLinejoin="round"
      >
        <path
          d={`M${start} ${bow / 3}Q${length / 2} ${bow - 8} ${neck + 4} -8V8Q${length / 2} ${bow + 4} ${start} ${bow / 3}Z`}
          opacity="0.92"
        />
        <path d="M34 0L-8 -21L1 0L-8 21Z" transform={`translate(${neck}) rotate(${Math.sign(bow) * -14})`} />
      </g>
    </svg>
  );
}
