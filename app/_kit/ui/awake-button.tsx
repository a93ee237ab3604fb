'use client';

import type { ComponentProps, ReactNode } from 'react';
import { useHydrated } from './use-hydrated';

/** A page arrives drawn, and a click before its script runs would be lost. Until then this is disabled, but not dimmed. */
export function AwakeButton({ disabled, ...rest }: ComponentProps<'button'>): ReactNode {
  const asleep = !useHydrated() && !disabled;
  return <button type="button" disabled={disabled || asleep} style={asleep ? { opacity: 1 } : undefined} {...rest} />;
}
