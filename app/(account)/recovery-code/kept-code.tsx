'use client';

import { type ReactNode, useState } from 'react';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Skeleton } from '@/app/_kit/ui/states';
import { useHydrated } from '@/app/_kit/ui/use-hydrated';
import { RecoveryCode } from '../_parts/code-display';
import { newRecoveryCode } from '../_parts/session';

export function KeptCode({ next }: { next: string }): ReactNode {
  // Read once, so that it stays in view while Continue forgets it.
  const [code] = useState(newRecoveryCode.get);
  if (!useHydrated()) return <Skeleton className="h-60" />;
  if (code) return <RecoveryCode code={code} withPassword next={next} />;
  return (
    <div className="flex flex-col items-center gap-4 text-center">
      <p className="text-sm leading-relaxed text-muted">
        A recovery code is shown only once. If you did not keep yours, make a new one in{' '}
        <Link href="/settings" className="link">
          Settings
        </Link>
        .
      </p>
      <ButtonLink href={next} variant="primary">
        Continue
      </ButtonLink>
    </div>
  );
}
