import type { Metadata } from 'next';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { signedInVisit } from '@/app/_kit/api/visit';
import { ButtonLink } from '@/app/_kit/ui/button';
import { Page } from '@/app/_site';
import { TRADE_LIMITS } from '@/engine/collection';
import { newTradePath } from '../../_parts/paths';
import { OfferForm } from './offer-form';

export const metadata: Metadata = { title: 'Make an offer' };

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

export default async function NewTradePage({ searchParams }: Props): Promise<ReactNode> {
  const { with: partner, counters } = await searchParams;
  if (typeof partner !== 'string') redirect('/trades');
  const { api } = await signedInVisit(newTradePath(partner));
  const countered = counters
    ? (await api.trade.list()).open.find(({ id, mine }) => id === counters && !mine)
    : undefined;
  return (
    <Page
      title={countered ? 'Counter the offer' : 'Make an offer'}
      description={`Choose up to ${TRADE_LIMITS.copiesEachWay} copies on each side. Starter and bound copies cannot be traded.`}
      actions={<ButtonLink href="/trades">Back to trades</ButtonLink>}
    >
      <OfferForm partner={partner} countered={countered} />
    </Page>
  );
}
