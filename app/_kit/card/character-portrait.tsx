import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Picture } from './picture';

export function CharacterPortrait({ id, className }: { id: string; className?: string }): ReactNode {
  return <Picture path={`portraits/${id}`} className={clsx('aspect-square rounded-full bg-night', className)} />;
}
