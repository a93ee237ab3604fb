import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Notice } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { GuestWarning } from '../_parts/guest-warning';
import { type NextProps, nextPath, TROUBLES } from '../_parts/next-path';
import { ProviderChoices } from '../_parts/provider-button';
import { SignInForm } from './sign-in-form';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({ searchParams }: NextProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  const { trouble: code } = await searchParams;
  const trouble = Object.entries(TROUBLES).find(([each]) => each === code)?.[1];
  const { viewer } = await visit();
  if (viewer && !trouble) redirect(next);
  if (viewer) {
    return (
      <Page title="That did not work" width="narrow">
        <Panel className="flex flex-col gap-4">
          <Notice tone="danger">{trouble}</Notice>
          <ButtonLink href={next.replace(/\?link=.*/, '')}>Go back</ButtonLink>
        </Panel>
      </Page>
    );
  }
  const { membersOnly } = await aboutSite();
  return (
    <Page
      title="Sign in"
      description={membersOnly ? 'This site is for its members.' : 'Your seat is still warm.'}
      width="narrow"
    >
      <Panel>
        {trouble && (
          <Notice tone="danger" className="mb-4">
            {trouble}
          </Notice>
        )}
        <GuestWarning next={next} />
        <ProviderChoices next={next} />
        <SignInForm next={next} />
      </Panel>
      <p className="mt-5 flex flex-wrap justify-center gap-x-6 gap-y-2 text-sm">
        <Link href={`/sign-up?next=${encodeURIComponent(next)}`} className="link">
          Create an account
        </Link>
        <Link href="/recover" className="link">
          Forgot your password?
        </Link>
      </p>
    </Page>
  );
}
