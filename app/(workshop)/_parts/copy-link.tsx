'use client';

import type { ReactNode } from 'react';
import { CopyButton } from '@/app/_kit/ui/copy-button';

export function CopyLink(): ReactNode {
  return <CopyButton text={() => location.href}>Copy the link</CopyButton>;
}
