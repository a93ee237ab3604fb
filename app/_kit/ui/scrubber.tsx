import clsx from 'clsx';
import type { PointerEvent, ReactNode } from 'react';

interface ScrubberProps {
  label: string;
  /** A whole number from 0 to `max`, and the same in words. */
  value: number;
  valueText: string;
  max: number;
  onChange: (value: number) => void;
  /** Follows a mouse whose button is up, too. */
  followsHover?: boolean;
  className?: string;
  children: ReactNode;
}

/**
 * Makes a picture a slider. It follows the pointer itself, because on Safari a finger drags a range input only by its
 * thumb. The input is there for keyboards and screen readers.
 */
export function Scrubber({
  label,
  value,
  valueText,
  max,
  onChange,
  followsHover,
  className,
  children,
}: ScrubberProps): ReactNode {
  function follow({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (!followsHover && !currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    onChange(Math.round(max * Math.max(0, Math.min(1, (clientX - left) / width))));
  }
  function grab(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    follow(event);
  }
  return (
    <div
      onPointerDown={grab}
      onPointerMove={follow}
      className={clsx(
        'relative cursor-ew-resize touch-pan-y outline-gold-bright select-none has-focus-visible:outline-2',
        className,
      )}
    >
      {children}
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        max={max}
        value={value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
        className="sr-only"
      />
    </div>
  );
}
