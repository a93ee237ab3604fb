import Link from 'next/link';
import type { ReactNode } from 'react';

export function AccountBar(): ReactNode {
  return <Link href="/sign-in">Sign in</Link>;
}
