import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { aboutSite, visit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import { CURRENT_RULESET } from '@/engine';
import { type NextProps, nextPath } from '../_parts/next-path';
import { FirstSignInForm, SignUpForm } from './sign-up-form';

export const metadata: Metadata = { title: 'Sign up' };

export default async function SignUpPage({ searchParams }: NextProps): Promise<ReactNode> {
  const query = await searchParams;
  const next = nextPath(query.next);
  const { viewer, player } = await visit();
  if (viewer) redirect(next);
  const { needsInvite, providers } = await aboutSite();
  const provider = providers.find(({ id }) => id === query.with);
  const form = { next, needsInvite, invite: query.invite?.toString(), starters: CURRENT_RULESET.starters };
  const ask = provider
    ? `You have signed in with ${provider.name}. Now choose a name.`
    : 'A name and a password, and you can play.';
  return (
    <Page title="Take a seat" description={player ? `${ask} Your games as a guest come with you.` : ask} width="narrow">
      {provider ? <FirstSignInForm {...form} provider={provider.id} /> : <SignUpForm {...form} />}
    </Page>
  );
}
