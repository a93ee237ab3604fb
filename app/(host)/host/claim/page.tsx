import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { visit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Panel } from '@/app/_kit/ui/panel';
import { Page } from '@/app/_site';
import { ClaimForm } from './claim-form';

export const metadata: Metadata = { title: 'Become the host', robots: { index: false } };

export default async function ClaimPage({
  searchParams,
}: {
  searchParams: Promise<{ code?: string | string[] }>;
}): Promise<ReactNode> {
  const { viewer } = await visit();
  const code = (await searchParams).code?.toString() ?? '';
  const next = new URLSearchParams({ next: `/host/claim?${new URLSearchParams({ code })}` });
  return (
    <Page
      title="Become the host"
      description="A host looks after the site’s players, settings and backups."
      width="narrow"
    >
      <Panel className="flex flex-col gap-3">
        {viewer ? (
          <ClaimForm code={code} name={viewer.name} />
        ) : (
          <>
            <p className="text-center text-sm text-muted">First you need an account. You will be brought back here.</p>
            <ButtonLink href={`/sign-up?${next}&${new URLSearchParams({ invite: code })}`} variant="primary">
              Create an account
            </ButtonLink>
            <ButtonLink href={`/sign-in?${next}`}>I have one</ButtonLink>
          </>
        )}
      </Panel>
    </Page>
  );
}
