import type { CSSProperties } from 'react';

/** A `style` that sets custom properties, which React's type for it does not list. */
export function cssVariables(values: Record<string, string | number>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}
