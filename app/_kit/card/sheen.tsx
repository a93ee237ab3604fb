'use client';
import './card.css';
import type { ReactNode } from 'react';

function followPointer(sheen: HTMLSpanElement | null): (() => void) | undefined {
  const surface = sheen?.closest<HTMLElement>('.card, button') ?? sheen?.parentElement;
  if (!sheen || !surface) return;
  const move = ({ clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = surface.getBoundingClientRect();
    sheen.style.setProperty('--x', `${(100 * (clientX - left)) / width}%`);
    sheen.style.setProperty('--y', `${(100 * (clientY - top)) / height}%`);
  };
  surface.addEventListener('pointermove', move);
  return () => surface.removeEventListener('pointermove', move);
}

/** The shimmer of foil over its parent. It moves with the pointer, without a render. */
export function Sheen(): ReactNode {
  return <span ref={followPointer} className="card-sheen pointer-events-none absolute inset-0" />;
}
