import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { School } from '@/engine';
import { Picture } from './picture';

/** A school's emblem on its colour. It only decorates, so name the school beside it. */
export function SchoolMark({ school, className }: { school: School; className?: string }): ReactNode {
  return <Picture eager path={`schools/${school}`} className={clsx('aspect-square shrink-0', className)} />;
}
