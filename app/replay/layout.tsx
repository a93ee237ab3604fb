import type { ReactNode } from 'react';
import { FileDrop } from './file-drop';

export default function ReplayLayout({ children }: { children: ReactNode }): ReactNode {
  return <FileDrop>{children}</FileDrop>;
}
