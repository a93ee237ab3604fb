import { Swords, Trophy } from 'lucide-react';
import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_kit/api/visit';
import { Button, ButtonLink } from '@/app/_kit/ui/button';
import { Empty, Notice } from '@/app/_kit/ui/states';
import { Page } from '@/app/_site';
import { ChallengeDialog } from '@/app/(lobby)/_parts/challenge-dialog';
import { SaveMenu } from '@/app/(workshop)/_parts/card-actions';
import { CopyLink } from '@/app/(workshop)/_parts/copy-link';
import { MadeCards } from '@/app/(workshop)/_parts/made-cards';
import { madeCardPath } from '@/app/(workshop)/_parts/paths';
import { previewOf } from '@/app/(workshop)/_parts/preview';
import { counted } from '@/engine/text';
import { CurrentSet } from './current-set';

interface Props {
  params: Promise<{ id: string }>;
}

const load = cache(async (id: string) => orNotFound((await visit()).api.workshop.set({ id })));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { name, author, cards } = await load((await params).id);
  return previewOf(name, `A set of ${counted(cards.length, 'card')}, made by ${author}.`, cards[0]);
}

export default async function SetPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const { name, author, cards, whyPrivate } = await load(id);
  const challenge = (
    <Button variant="primary">
      <Swords aria-hidden /> Challenge with it
    </Button>
  );
  const actions = (
    <>
      {(await visit()).viewer && cards.length > 0 && !whyPrivate && (
        <>
          <ChallengeDialog withSet={id} trigger={challenge} />
          <ButtonLink href={`/events/new?set=${id}`}>
            <Trophy aria-hidden /> Hold an event
          </ButtonLink>
        </>
      )}
      {!whyPrivate && <CopyLink />}
      <SaveMenu name={name} cards={cards} />
    </>
  );
  return (
    <Page title={name} description={`A set made by ${author}.`} actions={actions}>
      <CurrentSet id={id} name={name} cards={cards} />
      {whyPrivate && <Notice className="mb-5">{whyPrivate}</Notice>}
      <MadeCards label={name} cards={cards} href={madeCardPath} />
      {cards.length === 0 && (
        <Empty title="It has no cards yet" action={<ButtonLink href="/workshop?tab=sets">Your sets</ButtonLink>} />
      )}
    </Page>
  );
}
