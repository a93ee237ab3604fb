import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { type NextProps, nextPath } from '../_parts/next-path';
import { SignUpForm } from './sign-up-form';

export const metadata: Metadata = { title: 'Sign up' };

export default async function SignUpPage({ searchParams }: NextProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  if ((await visit()).viewer) redirect(next);
  return (
    <Page title="Take a seat" description="A name and a password, and you can play." width="narrow">
      <SignUpForm
        next={next}
        needsInvite={(await aboutSite()).needsInvite}
        invite={(await searchParams).invite?.toString()}
        starters={CURRENT_RULESET.starters}
      />
    </Page>
  );
}
