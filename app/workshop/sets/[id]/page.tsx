import { Swords, Trophy } from 'lucide-react';
import type { Metadata } from 'next';
import { cache, type ReactNode } from 'react';
import { orNotFound, visit } from '@/app/_api/visit';
import { ChallengeDialog } from '@/app/_components/online/challenge-dialog';
import { Page } from '@/app/_components/site';
import { Button, ButtonLink } from '@/app/_components/ui/button';
import { Empty, Notice } from '@/app/_components/ui/states';
import { MadeCards } from '@/app/_components/workshop/made-cards';
import { madeCardPath } from '@/app/_components/workshop/paths';
import { counted } from '@/engine/text';
import { SaveMenu } from '../../_parts/card-actions';
import { CopyLink } from '../../_parts/copy-link';
import { previewOf } from '../../_parts/preview';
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
