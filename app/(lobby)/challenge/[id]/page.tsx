import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { Page } from '@/app/_site';
import type { Challenge } from '@/server/modules/lobby';
import { ChallengeCard } from './challenge-card';

interface Props {
  params: Promise<{ id: string }>;
}

async function load({ params }: Props): Promise<Challenge> {
  return orNotFound((await visit()).api.challenge.get(await params));
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { from, mine } = await load(props);
  return { title: mine ? 'Your challenge' : `${from} challenges you`, robots: { index: false } };
}

export default async function ChallengePage(props: Props): Promise<ReactNode> {
  const challenge = await load(props);
  const { from, to, mine, rematchOf } = challenge;
  const invitation = rematchOf ? `${from} wants a rematch` : `${from} challenges ${to ?? 'you'}`;
  return (
    <Page title={mine ? 'Your challenge' : invitation} width="narrow">
      <ChallengeCard initial={challenge} />
    </Page>
  );
}
