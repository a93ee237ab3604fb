import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { Link } from '@/app/_kit/ui/link';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { type NextProps, nextPath } from '../_parts/next-path';
import { SignInForm } from './sign-in-form';

export const metadata: Metadata = { title: 'Sign in' };

export default async function SignInPage({ searchParams }: NextProps): Promise<ReactNode> {
  const next = nextPath((await searchParams).next);
  if ((await visit()).viewer) redirect(next);
  const { membersOnly } = await aboutSite();
  return (
    <Page
      title="Sign in"
      description={membersOnly ? 'This site is for its members.' : 'Your seat is still warm.'}
      width="narrow"
    >
      <Panel>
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
